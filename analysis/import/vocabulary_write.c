/* Writes EmotionML vocabularies as a source file, with a model for each. */
#include "analysis/import/vocabulary.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

/* Chooses a different id for each entry. Names that are valid ids keep them, and the others are
 * converted and numbered if they clash. */
static char **choose_ids(const GPtrArray *entries)
{
    g_autoptr(GHashTable) taken =
        id_table_new(); /* maps an id to the last number that was appended to it */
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

static void open_entry(XmlWriter *xml, const char *element, const Entry *entry, const char *id)
{
    xml_open(xml, element);
    xml_attribute(xml, "id", id);
    if (strcmp(id, entry->name) != 0) {
        xml_attribute(xml, "name", entry->name);
    }
}

/* Writes the entry's <info>, if it has any, as a note of one line. */
static void write_note(XmlWriter *xml, const Entry *entry,
                       void (*open)(XmlWriter *xml, const char *name))
{
    g_auto(GStrv) words = split_words(entry->info->str, "");
    g_autofree char *note = g_strjoinv(" ", words);
    if (*note) {
        open(xml, "note");
        xml_text(xml, note);
        xml_close(xml);
    }
}

static void write_model(XmlWriter *xml, const Entry *vocabulary, const char *id)
{
    g_autofree char *file = g_path_get_basename(vocabulary->place.source->path);
    g_autofree char *source = g_strdup_printf("EmotionML %s#%s", file, vocabulary->name);
    open_entry(xml, "model", vocabulary, id);
    xml_attribute(xml, "aspect", vocabulary->type->aspect);
    xml_attribute(xml, "source", source);
    write_note(xml, vocabulary, xml_open);
    if (!vocabulary->type->is_bipolar) {
        xml_open(xml, "defaults");
        xml_attribute(xml, "min", "0");
        xml_close(xml);
    }
    g_auto(GStrv) ids = choose_ids(vocabulary->items);
    for (guint i = 0; i < vocabulary->items->len; i++) {
        const Entry *item = vocabulary->items->pdata[i];
        open_entry(xml, "trait", item, ids[i]);
        write_note(xml, item, xml_open_inline);
        xml_close(xml);
    }
    xml_close(xml);
}

char *vocabularies_to_source(const GPtrArray *vocabularies)
{
    GString *out = g_string_new(NULL);
    XmlWriter *xml = xml_begin_source(out);
    g_auto(GStrv) ids = choose_ids(vocabularies);
    for (guint i = 0; i < vocabularies->len; i++) {
        if (i > 0) {
            xml_blank_line(xml);
        }
        write_model(xml, vocabularies->pdata[i], ids[i]);
    }
    xml_finish(xml);
    return g_string_free(out, false);
}
