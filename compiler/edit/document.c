/* Holds the text of a project's files, compiles it, and keeps the history for undo and redo. */
#include "compiler/edit/document.h"

#include "compiler/edit/address.h"

/* Replaces `length` bytes at `start` with `text`. Applying a patch turns it into its own
 * inverse. */
typedef struct Patch {
    DocumentFile *file;
    size_t start;
    size_t length;
    GBytes *text;
} Patch;

/* One undo step. Its patches are sorted by file and then by offset, and do not overlap. */
typedef struct Transaction {
    char *label;
    GArray *patches;
} Transaction;

struct Document {
    char *root;
    GPtrArray *files;
    GHashTable *by_path;
    GPtrArray *history;
    guint done; /* the transactions after this many have been undone */
    uint64_t revision;
};

static void file_free(void *data)
{
    DocumentFile *file = data;
    g_free(file->path);
    g_free(file->encoding);
    g_free(file->stated_encoding);
    g_bytes_unref(file->text);
    g_bytes_unref(file->saved);
    g_free(file);
}

static void patch_clear(void *patch)
{
    g_bytes_unref(((Patch *)patch)->text);
}

static Transaction *transaction_new(const char *label)
{
    Transaction *transaction = g_new(Transaction, 1);
    *transaction = (Transaction){g_strdup(label), g_array_new(false, false, sizeof(Patch))};
    g_array_set_clear_func(transaction->patches, patch_clear);
    return transaction;
}

static void transaction_free(void *data)
{
    Transaction *transaction = data;
    g_free(transaction->label);
    g_array_unref(transaction->patches);
    g_free(transaction);
}

Document *document_new(const char *root_path)
{
    Document *document = g_new0(Document, 1);
    document->root = real_path(root_path);
    document->files = g_ptr_array_new_with_free_func(file_free);
    document->by_path = g_hash_table_new(g_str_hash, g_str_equal);
    document->history = g_ptr_array_new_with_free_func(transaction_free);
    return document;
}

void document_free(Document *document)
{
    g_ptr_array_unref(document->history);
    g_hash_table_unref(document->by_path);
    g_ptr_array_unref(document->files);
    g_free(document->root);
    g_free(document);
}

const char *document_root(const Document *document)
{
    return document->root;
}

const GPtrArray *document_files(const Document *document)
{
    return document->files;
}

DocumentFile *document_file(const Document *document, const char *path)
{
    return g_hash_table_lookup(document->by_path, path);
}

static DocumentFile *add_file(Document *document, DocumentFile wanted)
{
    DocumentFile *file = g_memdup2(&wanted, sizeof wanted);
    g_ptr_array_add(document->files, file);
    g_hash_table_insert(document->by_path, file->path, file);
    return file;
}

DocumentFile *document_hold(Document *document, const char *path, SourceKind kind,
                            const char *encoding, bool has_bom)
{
    DocumentFile *file = document_file(document, path);
    if (!file) {
        file =
            add_file(document, (DocumentFile){g_strdup(path), kind, .text = g_bytes_new(NULL, 0)});
    }
    if (!file->encoding || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_free(file->encoding);
        file->encoding = g_strdup(encoding);
        file->has_bom = has_bom;
        if (!file->stated_encoding && kind == SOURCE_CSV && !has_bom) {
            file->stated_encoding = g_strdup(encoding);
        }
    }
    return file;
}

uint64_t document_revision(const Document *document)
{
    return document->revision;
}

void document_move(Document *document, DocumentFile *file, const char *path)
{
    if (strcmp(file->path, document->root) == 0) {
        g_free(document->root);
        document->root = g_strdup(path);
    }
    g_hash_table_remove(document->by_path, file->path);
    g_free(file->path);
    file->path = g_strdup(path);
    g_hash_table_insert(document->by_path, file->path, file);
    document->revision++;
}

/* ---- Compiling ------------------------------------------------------------------------------ */

static bool history_changes(const Document *document, const DocumentFile *file)
{
    FOR_EACH (const Transaction, transaction, document->history) {
        for (guint i = 0; i < transaction->patches->len; i++) {
            if (g_array_index(transaction->patches, Patch, i).file == file) {
                return true;
            }
        }
    }
    return false;
}

void document_mark_stale(Document *document, DocumentFile *file)
{
    if (history_changes(document, file)) {
        g_ptr_array_set_size(document->history, 0);
        document->done = 0;
    }
    file->is_stale = true;
    document->revision++;
}

static void take_source(DocumentFile *file, const Source *source)
{
    g_free(file->encoding);
    g_free(file->stated_encoding);
    g_bytes_unref(file->text);
    g_bytes_unref(file->saved);
    GBytes *text = g_bytes_new(source->text, source->length);
    *file = (DocumentFile){file->path,
                           source->is_csv ? SOURCE_CSV : SOURCE_XML,
                           g_strdup(source->encoding),
                           source->has_bom,
                           text,
                           g_bytes_ref(text),
                           .stated_encoding = g_strdup(source->stated_encoding)};
}

void document_adopt(Document *document, const Project *project)
{
    FOR_EACH (const Source, source, project->sources) {
        if (!source->decoded || source_is_library(project, source)) {
            continue;
        }
        g_autofree char *path = real_path(source->path);
        DocumentFile *file = document_file(document, path);
        if (!file) {
            take_source(add_file(document, (DocumentFile){.path = g_steal_pointer(&path)}), source);
        } else if (file->is_stale) {
            take_source(file, source);
        } else if (g_strcmp0(file->stated_encoding, source->stated_encoding) != 0 &&
                   !file_is_edited(file)) {
            document_mark_stale(document, file);
        }
    }
}

GHashTable *document_snapshot(const Document *document)
{
    GHashTable *texts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    FOR_EACH (const DocumentFile, file, document->files) {
        if (!file->is_stale) {
            g_hash_table_insert(texts, g_strdup(file->path), g_bytes_ref(file->text));
        }
    }
    return texts;
}

Compilation *document_compile(const char *root, GHashTable *snapshot, const char *library,
                              bool for_playtest)
{
    return document_compile_with(root, snapshot,
                                 (CompileOptions){library, .for_playtest = for_playtest});
}

/* The texts are already UTF-8. A BOM in front makes the compiler ignore the encoding that they
 * declare. */
Compilation *document_compile_with(const char *root, GHashTable *snapshot, CompileOptions options)
{
    GHashTableIter texts;
    void *text = NULL;
    g_hash_table_iter_init(&texts, snapshot);
    while (g_hash_table_iter_next(&texts, NULL, &text)) {
        GString *marked = g_string_new("\xef\xbb\xbf");
        g_string_append_len(marked, g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text));
        g_hash_table_iter_replace(&texts, g_string_free_to_bytes(marked));
    }
    options.unsaved = snapshot;
    GBytes *held = g_hash_table_lookup(snapshot, root);
    Compilation *compilation = held ? NULL : compile_file(root, &options, NULL);
    if (!compilation) {
        g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
        compilation = compile_bytes(root, held ? held : nothing, &options);
    }
    return compilation;
}

/* ---- History -------------------------------------------------------------------------------- */

static void append_range(GString *out, const char *text, size_t start, size_t end)
{
    if (end > start) {
        g_string_append_len(out, text + start, (gssize)(end - start));
    }
}

/* Applies the patches of one file, starting at `patch`, to give `*patched`, and turns each into its
 * inverse. Gives the first patch of the next file. */
static Patch *patch_text(Patch *patch, const Patch *end, GBytes **patched)
{
    DocumentFile *file = patch->file;
    size_t size = 0;
    const char *old = g_bytes_get_data(file->text, &size);
    GString *text = g_string_sized_new(size + 256);
    size_t copied = 0;
    for (; patch < end && patch->file == file; patch++) {
        append_range(text, old, copied, patch->start);
        copied = patch->start + patch->length;
        Patch inverse = {file, text->len, g_bytes_get_size(patch->text),
                         g_bytes_new(patch->length ? old + patch->start : NULL, patch->length)};
        append_range(text, g_bytes_get_data(patch->text, NULL), 0, inverse.length);
        g_bytes_unref(patch->text);
        *patch = inverse;
    }
    append_range(text, old, copied, size);
    *patched = g_string_free_to_bytes(text);
    return patch;
}

/* Applies the patches from `first` on. Calling it again undoes them. */
static void apply_patches(Document *document, GArray *patches, guint first)
{
    Patch *end = &g_array_index(patches, Patch, patches->len);
    for (Patch *patch = &g_array_index(patches, Patch, first); patch < end;) {
        DocumentFile *file = patch->file;
        GBytes *text = NULL;
        patch = patch_text(patch, end, &text);
        g_bytes_unref(file->text);
        file->text = text;
    }
    document->revision++;
}

static void record(Document *document, Transaction *transaction)
{
    g_ptr_array_set_size(document->history, (gint)document->done);
    g_ptr_array_add(document->history, transaction);
    document->done++;
    apply_patches(document, transaction->patches, 0);
}

/* In XML, a character that the file's encoding lacks is written as a numeric reference. In CSV it
 * is an error. */
static GBytes *fit_encoding(const DocumentFile *file, const char *text, GError **error)
{
    g_autoptr(GString) fitted = g_string_new(NULL);
    bool holds_all = g_str_has_prefix(file->encoding, "UTF");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gssize length = g_utf8_next_char(at) - at;
        bool plain = holds_all || length == 1;
        g_autofree char *encoded =
            plain ? NULL : g_convert(at, length, file->encoding, "UTF-8", NULL, NULL, NULL);
        if (plain || encoded) {
            g_string_append_len(fitted, at, length);
        } else if (file->kind == SOURCE_XML) {
            g_string_append_printf(fitted, "&#x%X;", g_utf8_get_char(at));
        } else {
            g_autofree char *name = g_path_get_basename(file->path);
            g_set_error(error, EDIT_ERROR, 0,
                        "%s is saved as %s, which has no \u201c%.*s\u201d. Save it as UTF-8 first.",
                        name, file->encoding, (int)length, at);
            return NULL;
        }
    }
    return g_string_free_to_bytes(g_steal_pointer(&fitted));
}

static bool add_patches(const Document *document, const Plan *plan, GArray *patches, GError **error)
{
    const Source *source = NULL;
    DocumentFile *file = NULL;
    for (guint i = 0; i < plan->splices->len; i++) {
        const Splice *splice = &g_array_index(plan->splices, Splice, i);
        if (splice->source != source) {
            source = splice->source;
            g_autofree char *path = real_path(source->path);
            file = document_file(document, path);
        }
        if (!file || g_bytes_get_size(file->text) != source->length) {
            g_set_error(error, EDIT_ERROR, 0, "The file has changed since this edit was planned.");
            return false;
        }
        Patch patch = {file, splice->start, splice->end - splice->start,
                       fit_encoding(file, splice->text, error)};
        if (!patch.text) {
            return false;
        }
        g_array_append_val(patches, patch);
    }
    return true;
}

bool document_apply(Document *document, const Plan *plan, const char *label, GError **error)
{
    if (plan->refusal) {
        g_set_error_literal(error, EDIT_ERROR, 0, plan->refusal);
        return false;
    }
    Transaction *transaction = transaction_new(label);
    bool fits = add_patches(document, plan, transaction->patches, error);
    if (fits && transaction->patches->len > 0) {
        record(document, transaction);
    } else {
        transaction_free(transaction);
    }
    return fits;
}

GHashTable *document_snapshot_after(const Document *document, const Plan *plan)
{
    Transaction *trial = transaction_new("");
    bool fits = !plan->refusal && add_patches(document, plan, trial->patches, NULL);
    GHashTable *texts = fits ? document_snapshot(document) : NULL;
    for (guint i = 0; fits && i < trial->patches->len;) {
        Patch *first = &g_array_index(trial->patches, Patch, i);
        const char *path = first->file->path;
        GBytes *text = NULL;
        i += (guint)(patch_text(first, first + trial->patches->len - i, &text) - first);
        g_hash_table_insert(texts, g_strdup(path), text);
    }
    transaction_free(trial);
    return texts;
}

void document_replace(Document *document, DocumentFile *file, GBytes *text, const char *label,
                      bool joined)
{
    Patch patch = {file, 0, g_bytes_get_size(file->text), g_bytes_ref(text)};
    file->is_stale = false;
    if (joined && document->done > 0) {
        GArray *patches = ((Transaction *)document->history->pdata[document->done - 1])->patches;
        g_array_append_val(patches, patch);
        apply_patches(document, patches, patches->len - 1);
        return;
    }
    Transaction *transaction = transaction_new(label);
    g_array_append_val(transaction->patches, patch);
    record(document, transaction);
}

static Transaction *transaction_at(const Document *document, guint index)
{
    return list_item(document->history, index);
}

const char *document_undo_label(const Document *document)
{
    return document->done > 0 ? transaction_at(document, document->done - 1)->label : NULL;
}

const char *document_redo_label(const Document *document)
{
    const Transaction *next = transaction_at(document, document->done);
    return next ? next->label : NULL;
}

void document_undo(Document *document)
{
    if (document_undo_label(document)) {
        apply_patches(document, transaction_at(document, --document->done)->patches, 0);
    }
}

void document_redo(Document *document)
{
    if (document_redo_label(document)) {
        apply_patches(document, transaction_at(document, document->done++)->patches, 0);
    }
}

bool file_is_edited(const DocumentFile *file)
{
    return file->text != file->saved && (!file->saved || !g_bytes_equal(file->text, file->saved));
}

bool document_is_edited(const Document *document)
{
    FOR_EACH (const DocumentFile, file, document->files) {
        if (file_is_edited(file)) {
            return true;
        }
    }
    return false;
}
