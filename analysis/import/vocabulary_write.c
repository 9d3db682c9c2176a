#include "analysis/import/vocabulary.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

/* An id for each entry. A name that can be an id as it is has the first claim on it. */
static char **choose_ids(const GPtrArray *entries)
{
    g_autoptr(GHashTable) taken = id_table_new(); /* to the last number added to each */
    char **ids = g_new0(char *, entries->len + 1);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (is_identifier(entry->name) && !g_hash_table_contains(taken, entry->name)) {
            ids[i] = g_strdup(entry->name);
            g_hash_table_insert(taken, ids[i], GUINT_TO_POINTER(1));
        }
    }
    for (guint i = 0; i < entries->len; i++) {
        if (ids[i]) {
            continue;
        }
        g_autofree char *plain = id_from_name(((const Entry *)entries->pdata[i])->name);
        guint number = GPOINTER_TO_UINT(g_hash_table_lookup(taken, plain));
        ids[i] = g_strdup(plain);
        while (g_hash_table_contains(taken, ids[i])) {
            g_free(ids[i]);
            ids[i] = g_strdup_printf("%s_%u", plain, ++number);
            g_hash_table_insert(taken, plain, GUINT_TO_POINTER(number));
        }
        g_hash_table_insert(taken, ids[i], GUINT_TO_POINTER(1));
    }
    return ids;
}

static void open_entry(GString *out, const char *start, const Entry *entry, const char *id)
{
    g_string_append(out, start);
    markup_attribute(out, "id", id);
    if (strcmp(id, entry->name) != 0) {
        markup_attribute(out, "name", entry->name);
    }
}

/* Its <info> on one line; empty if it has none. */
static char *note_of(const Entry *entry)
{
    g_auto(GStrv) words = split_words(entry->info->str, "");
    return g_strjoinv(" ", words);
}

static void write_note(GString *out, const char *before, const char *note, const char *after)
{
    g_string_append_printf(out, "%s<note>", before);
    markup_text(out, note);
    g_string_append_printf(out, "</note>%s", after);
}

static void write_trait(GString *out, const Entry *item, const char *id)
{
    g_autofree char *note = note_of(item);
    open_entry(out, "    <trait", item, id);
    if (*note) {
        write_note(out, ">", note, "</trait>\n");
    } else {
        g_string_append(out, "/>\n");
    }
}

static void write_model(GString *out, const Entry *vocabulary, const char *id)
{
    g_autofree char *file = g_path_get_basename(vocabulary->place.source->path);
    g_autofree char *source = g_strdup_printf("EmotionML %s#%s", file, vocabulary->name);
    g_autofree char *note = note_of(vocabulary);
    open_entry(out, "\n  <model", vocabulary, id);
    markup_attribute(out, "aspect", vocabulary->type->aspect);
    markup_attribute(out, "source", source);
    g_string_append(out, ">\n");
    if (*note) {
        write_note(out, "    ", note, "\n");
    }
    if (!vocabulary->type->is_bipolar) {
        g_string_append(out, "    <defaults min=\"0\"/>\n");
    }
    g_auto(GStrv) ids = choose_ids(vocabulary->items);
    for (guint i = 0; i < vocabulary->items->len; i++) {
        write_trait(out, vocabulary->items->pdata[i], ids[i]);
    }
    g_string_append(out, "  </model>\n");
}

char *vocabularies_to_source(const GPtrArray *vocabularies)
{
    GString *out = g_string_new(XML_DECLARATION "<mien version=\"1\">");
    g_auto(GStrv) ids = choose_ids(vocabularies);
    for (guint i = 0; i < vocabularies->len; i++) {
        write_model(out, vocabularies->pdata[i], ids[i]);
    }
    g_string_append(out, "</mien>\n");
    return g_string_free(out, false);
}
