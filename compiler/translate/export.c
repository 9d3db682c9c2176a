/* Writes a project's text as a PO file, carrying over the work in an earlier one. */
#include "compiler/translate/po.h"
#include "compiler/translate/texts.h"
#include "compiler/translate/translate.h"

#include <stdlib.h>

typedef struct Exporter {
    const Translation *old; /* or null */
    po_message_iterator_t end;
    GHashTable *carried;  /* the old entries that have gone into a new one */
    GHashTable *by_words; /* from the words of the other old entries to those */
    char *folder;         /* of the project */
    TranslationCounts *counts;
} Exporter;

static char *set_field(char *header, const char *field, const char *value)
{
    char *changed = po_header_set_field(header, field, value);
    free(header);
    return changed;
}

/* It has no date, so that exporting the same text gives the same bytes. */
static void add_header(const Exporter *exporter, const Project *project)
{
    g_autofree char *name = g_path_get_basename(project_place(project).source->path);
    g_autofree char *fresh = g_strdup_printf(
        "Project-Id-Version: %s\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n"
        "Language: \nMIME-Version: 1.0\nContent-Type: \nContent-Transfer-Encoding: 8bit\n",
        name);
    po_message_t message = po_message_create();
    po_message_t kept = exporter->old ? exporter->old->header : NULL;
    if (kept) {
        po_copy_comments(kept, message);
    }
    char *header = po_header_set_field(kept ? po_message_msgstr(kept) : fresh, "Content-Type",
                                       "text/plain; charset=UTF-8");
    header = set_field(header, "X-Mien-Source", name);
    po_message_set_msgid(message, "");
    po_message_set_msgstr(message, header);
    po_message_insert(exporter->end, message);
    free(header);
}

/* The translation of other words, or of another key, is marked for review. */
static void carry_over(const Exporter *exporter, po_message_t from, po_message_t to)
{
    bool is_reworded = strcmp(po_message_msgid(from), po_message_msgid(to)) != 0;
    bool is_moved = g_strcmp0(po_message_msgctxt(from), po_message_msgctxt(to)) != 0;
    bool was_fuzzy = po_message_is_fuzzy(from);
    po_message_set_msgstr(to, po_message_msgstr(from));
    po_copy_comments(from, to);
    po_message_set_fuzzy(to, was_fuzzy || is_reworded || is_moved);
    if (was_fuzzy && po_message_prev_msgid(from)) {
        po_message_set_prev_msgid(to, po_message_prev_msgid(from));
    } else if (is_reworded) {
        po_message_set_prev_msgid(to, po_message_msgid(from));
    }
    g_hash_table_add(exporter->carried, from);
}

static po_message_t find_earlier(const Exporter *exporter, const Text *text)
{
    po_message_t earlier = translation_find(exporter->old, text->context, *text->words);
    earlier = earlier ? earlier : translation_find(exporter->old, text->context, NULL);
    return earlier ? earlier : g_hash_table_lookup(exporter->by_words, *text->words);
}

/* Paths are relative to the project, so that the file is the same wherever it is exported from. */
static void add_origin(const Exporter *exporter, po_message_t message, Place place)
{
    const char *path = source_label(place.source);
    if (g_str_has_prefix(path, exporter->folder)) {
        path += strlen(exporter->folder);
    }
    po_message_add_filepos(message, path, place_position(place).line);
}

static void add_entry(const Exporter *exporter, const Text *text)
{
    po_message_t message = po_message_create();
    g_autofree char *comment = text_comment(text);
    po_message_set_msgctxt(message, text->context);
    po_message_set_msgid(message, *text->words);
    po_message_set_msgstr(message, "");
    po_message_set_extracted_comments(message, comment ? comment : "");
    add_origin(exporter, message, text->place);
    po_message_t earlier = find_earlier(exporter, text);
    if (earlier) {
        carry_over(exporter, earlier, message);
    }
    TranslationCounts *counts = exporter->counts;
    ++*(!*po_message_msgstr(message)   ? &counts->untranslated
        : po_message_is_fuzzy(message) ? &counts->fuzzy
                                       : &counts->translated);
    po_message_insert(exporter->end, message);
}

static void add_obsolete_entries(const Exporter *exporter)
{
    FOR_EACH (struct po_message, old, exporter->old->messages) {
        if (!g_hash_table_contains(exporter->carried, old) && *po_message_msgstr(old)) {
            po_message_t message = po_message_create();
            po_message_set_msgctxt(message, po_message_msgctxt(old));
            po_message_set_msgid(message, po_message_msgid(old));
            carry_over(exporter, old, message);
            po_message_set_obsolete(message, true);
            po_message_insert(exporter->end, message);
            exporter->counts->obsolete++;
        }
    }
}

/* Drops the repeats from a list of texts. */
static GPtrArray *distinct_texts(const Project *project, Pool *pool)
{
    GPtrArray *distinct = pool_list(pool);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *texts = list_texts(project, pool);
    FOR_EACH (Text, text, texts) {
        if (g_hash_table_add(seen, g_strconcat(text->context, "\4", *text->words, NULL))) {
            g_ptr_array_add(distinct, text);
        }
    }
    return distinct;
}

/* Only an entry whose key is gone may stand in for another of the same words. */
static void index_orphans(const Exporter *exporter, const GPtrArray *texts)
{
    g_autoptr(GHashTable) contexts = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const Text, text, texts) {
        g_hash_table_add(contexts, (void *)text->context);
    }
    FOR_EACH (struct po_message, old, exporter->old->messages) {
        const char *context = po_message_msgctxt(old);
        if (*po_message_msgstr(old) && !(context && g_hash_table_contains(contexts, context))) {
            g_hash_table_insert(exporter->by_words, (void *)po_message_msgid(old), old);
        }
    }
}

char *export_texts(const Project *project, const Translation *old, TranslationCounts *counts,
                   GError **error)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(GHashTable) carried = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_words = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *folder = g_path_get_dirname(project_place(project).source->path);
    po_file_t file = po_file_create();
    Exporter exporter = {old,      po_message_iterator(file, NULL),  carried,
                         by_words, pool_printf(pool, "%s/", folder), counts};
    const GPtrArray *texts = distinct_texts(project, pool);
    *counts = (TranslationCounts){0};
    add_header(&exporter, project);
    if (old) {
        index_orphans(&exporter, texts);
    }
    FOR_EACH (const Text, text, texts) {
        add_entry(&exporter, text);
    }
    if (old) {
        add_obsolete_entries(&exporter);
    }
    po_message_iterator_free(exporter.end);
    char *text = po_file_text(file, error);
    po_file_release(file);
    return text;
}
