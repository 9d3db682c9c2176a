/* Saves and reloads a document's files, and notices changes that other programs make to them. */
#include "compiler/edit/disk.h"

#include "compiler/edit/merge.h"
#include "compiler/source/output.h"
#include "compiler/source/xml.h"

/* Reads what is at `path` as a version of the file. Null if it cannot be read, or is not text. */
static Source *read_source(const char *path, const DocumentFile *file)
{
    g_autoptr(GBytes) bytes = file_read(path, (size_t)MAX_SOURCE_MIB << 20, NULL);
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(Source) source = source_new(path);
    source->stated_encoding = g_strdup(file->stated_encoding);
    return bytes && source_decode(source, bytes, file->kind, ignored) ? g_steal_pointer(&source)
                                                                      : NULL;
}

static bool has_text(const Source *source, GBytes *text)
{
    g_autoptr(GBytes) own = source ? g_bytes_new_static(source->text, source->length) : NULL;
    return own && text && g_bytes_equal(own, text);
}

DiskState file_disk_state(const DocumentFile *file)
{
    if (file->is_stale) {
        return DISK_SAME;
    }
    if (!g_file_test(file->path, G_FILE_TEST_EXISTS)) {
        return file->saved ? DISK_GONE : DISK_SAME;
    }
    g_autoptr(Source) source = read_source(file->path, file);
    if (has_text(source, file->saved)) {
        return DISK_SAME;
    }
    return has_text(source, file->text) ? DISK_CAUGHT_UP : DISK_CHANGED;
}

static void note_disk(DocumentFile *file, const Source *source)
{
    g_bytes_unref(file->saved);
    file->saved = source ? g_bytes_new(source->text, source->length) : NULL;
}

void file_keep_edits(DocumentFile *file)
{
    g_autoptr(Source) source = read_source(file->path, file);
    note_disk(file, source);
}

bool document_reload(Document *document, DocumentFile *file, GError **error)
{
    g_autoptr(Source) source = read_source(file->path, file);
    g_autofree char *name = g_path_get_basename(file->path);
    /* A spreadsheet may have saved it in another encoding, and the compiler will say what to do. */
    if (!source && file->kind == SOURCE_CSV && !file_is_edited(file)) {
        document_mark_stale(document, file);
        return true;
    }
    if (!source) {
        g_set_error(error, EDIT_ERROR, 0, "%s has changed on disk, and cannot be read as text.",
                    name);
        return false;
    }
    note_disk(file, source);
    g_free(file->encoding);
    file->encoding = g_strdup(source->encoding);
    file->has_bom = source->has_bom;
    g_autofree char *label = g_strconcat(RELOAD_LABEL, name, NULL);
    document_replace(document, file, file->saved, label, false);
    return true;
}

GBytes *file_encode(const DocumentFile *file, GError **error)
{
    g_autoptr(GString) text = g_string_new(file->has_bom ? "\xef\xbb\xbf" : "");
    g_string_append_len(text, g_bytes_get_data(file->text, NULL),
                        (gssize)g_bytes_get_size(file->text));
    if (strcmp(file->encoding, "UTF-8") == 0) {
        return g_string_free_to_bytes(g_steal_pointer(&text));
    }
    gsize size = 0;
    char *bytes =
        g_convert(text->str, (gssize)text->len, file->encoding, "UTF-8", NULL, &size, NULL);
    if (!bytes) {
        g_set_error(error, EDIT_ERROR, 0, "%s has text that its encoding, %s, cannot hold.",
                    file->path, file->encoding);
    }
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}

static void ignore_start(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const XmlElement *element)
{
}

static void ignore_end(G_GNUC_UNUSED void *data)
{
}

static bool is_well_formed(Source *source)
{
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    return xml_parse(source, &(XmlHandler){ignore_start, ignore_end, NULL}, NULL, ignored);
}

/* Lines that merge may still not make sense together: XML may lose a tag's pair, and a row may be
 * written for other columns than the header now has. */
static bool makes_sense(const DocumentFile *file, GBytes *merged)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(merged, &size);
    g_autoptr(Source) source = source_new(file->path);
    g_free(source->text);
    source->text = g_strndup(size ? text : "", size);
    source->length = (uint32_t)size;
    if (file->kind == SOURCE_XML) {
        return is_well_formed(source);
    }
    size_t header = strcspn(source->text, "\n") + 1;
    return g_bytes_get_size(file->saved) >= header &&
           memcmp(g_bytes_get_data(file->saved, NULL), source->text, header) == 0;
}

bool document_merge(Document *document, DocumentFile *file)
{
    g_autoptr(Source) source = read_source(file->path, file);
    if (!source || !file->saved || strcmp(source->encoding, file->encoding) != 0) {
        return false;
    }
    g_autoptr(GBytes) theirs = g_bytes_new(source->text, source->length);
    g_autoptr(GBytes) merged = merge_texts(file->saved, file->text, theirs);
    if (!merged || !makes_sense(file, merged)) {
        return false;
    }
    note_disk(file, source);
    g_autofree char *name = g_path_get_basename(file->path);
    g_autofree char *label = g_strconcat(RELOAD_LABEL, name, NULL);
    document_replace(document, file, merged, label, false);
    return true;
}

/* A file that is not well-formed is probably a half-finished merge, so it is not overwritten. */
static bool may_overwrite(const char *path, SourceKind kind, GError **error)
{
    if (kind != SOURCE_XML || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    g_autoptr(Source) source = read_source(path, &(DocumentFile){.kind = SOURCE_XML});
    if (source && (source->length == 0 || is_well_formed(source))) {
        return true;
    }
    g_set_error(error, EDIT_ERROR, 0,
                "%s is not well-formed XML, so it is not overwritten. Mend it, or save elsewhere.",
                path);
    return false;
}

/* `paths` has the destination of each of `files`. */
static bool write_files(const GPtrArray *files, const GPtrArray *paths, GError **error)
{
    g_autoptr(GPtrArray) encoded = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree Output *outputs = g_new0(Output, files->len);
    for (guint i = 0; i < files->len; i++) {
        GBytes *bytes = file_encode(files->pdata[i], error);
        if (!bytes) {
            return false;
        }
        g_ptr_array_add(encoded, bytes);
        /* A file that goes back where it was read from may be of any kind. So may a cast that
         * moves, which moved_path has found room for. */
        const DocumentFile *file = files->pdata[i];
        bool force = file->kind == SOURCE_CSV || strcmp(file->path, paths->pdata[i]) == 0;
        outputs[i] = (Output){paths->pdata[i], FILE_SOURCE, .data = g_bytes_get_data(bytes, NULL),
                              g_bytes_get_size(bytes), .force = force};
    }
    if (!write_outputs(outputs, files->len, error)) {
        return false;
    }
    FOR_EACH (DocumentFile, file, files) {
        g_bytes_unref(file->saved);
        file->saved = g_bytes_ref(file->text);
    }
    return true;
}

static bool check_before_saving(const DocumentFile *file, GError **error)
{
    if (file_disk_state(file) == DISK_CHANGED) {
        g_set_error(error, EDIT_ERROR, 0, "%s has changed on disk since it was read.", file->path);
        return false;
    }
    return may_overwrite(file->path, file->kind, error);
}

bool document_save(Document *document, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    FOR_EACH (DocumentFile, file, document_files(document)) {
        if (!file_is_edited(file)) {
            continue;
        }
        if (!check_before_saving(file, error)) {
            return false;
        }
        g_ptr_array_add(files, file);
        g_ptr_array_add(paths, file->path);
    }
    return write_files(files, paths, error);
}

/* Gives the new path of a file other than the root, when the root moves between two folders. */
static char *moved_path(const DocumentFile *file, const char *from, const char *to, GError **error)
{
    if (strcmp(from, to) == 0) {
        bool writable = !file_is_edited(file) || check_before_saving(file, error);
        return writable ? g_strdup(file->path) : NULL;
    }
    if (!g_str_has_prefix(file->path, from) || file->path[strlen(from)] != '/') {
        g_set_error(error, EDIT_ERROR, 0,
                    "The project uses %s, which is outside its folder, so it "
                    "can only be saved in the same folder.",
                    file->path);
        return NULL;
    }
    g_autofree char *path = g_build_filename(to, file->path + strlen(from), NULL);
    g_autoptr(Source) there = read_source(path, file);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !has_text(there, file->text)) {
        g_set_error(error, EDIT_ERROR, 0, "%s is already there. Choose another folder.", path);
        return NULL;
    }
    return g_steal_pointer(&path);
}

bool document_save_as(Document *document, const char *path, GError **error)
{
    g_autofree char *root = real_path(path);
    g_autofree char *from = g_path_get_dirname(document_root(document));
    g_autofree char *to = g_path_get_dirname(root);
    const DocumentFile *root_file = document_file(document, document_root(document));
    const DocumentFile *occupant = document_file(document, root);
    if (!root_file || (occupant && occupant != root_file)) {
        g_set_error(error, EDIT_ERROR, 0, "The project cannot be saved over one of its own files.");
        return false;
    }
    if (!may_overwrite(root, SOURCE_XML, error)) {
        return false;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (DocumentFile, file, document_files(document)) {
        g_autofree char *moved =
            file == root_file ? g_strdup(root) : moved_path(file, from, to, error);
        if (!moved) {
            return false;
        }
        if (strcmp(moved, file->path) != 0 || file_is_edited(file)) {
            g_autofree char *folder = g_path_get_dirname(moved);
            g_mkdir_with_parents(folder, 0777);
            g_ptr_array_add(files, file);
            g_ptr_array_add(paths, g_steal_pointer(&moved));
        }
    }
    if (!write_files(files, paths, error)) {
        return false;
    }
    for (guint i = 0; i < files->len; i++) {
        document_move(document, files->pdata[i], paths->pdata[i]);
    }
    return true;
}
