/* Reads and checks the vocabularies in an EmotionML file. */
#include "analysis/import/vocabulary.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "compiler/source/xml.h"
#include "runtime/src/format/records.h"

typedef struct Reader {
    Source *source;
    Diagnostics *diagnostics;
    GPtrArray *vocabularies;
    GHashTable *ids;   /* maps each vocabulary's id to its Entry */
    GHashTable *names; /* the same for the items of the current vocabulary */
    Entry *vocabulary; /* this and the next two are null unless their element is open */
    Entry *item;
    GString *info;
    uint32_t skipping; /* the depth inside an element that is being skipped */
    uint32_t item_count;
    Place foreign_vocabulary; /* a <vocabulary> of another namespace */
} Reader;

static void entry_free(void *data)
{
    Entry *entry = data;
    g_free(entry->name);
    g_string_free(entry->info, true);
    g_clear_pointer(&entry->items, g_ptr_array_unref);
    g_free(entry);
}

static Place place_of(const Reader *reader, uint32_t offset)
{
    return (Place){reader->source, offset};
}

/* Gives an attribute's value, and its place in `*place`. Null, with an error, if it is absent or
 * empty. */
static char *required(const Reader *reader, const XmlElement *element, const char *name,
                      Place *place)
{
    *place = place_of(reader, element->span.start);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const XmlAttribute *attribute = &element->attributes[i];
        if (!attribute->prefix && strcmp(attribute->name, name) == 0) {
            g_autofree char *value = g_strndup(attribute->value, attribute->value_length);
            const char *trimmed = trim(value);
            *place = place_of(reader, attribute->span.value);
            if (*trimmed) {
                return g_strdup(trimmed);
            }
        }
    }
    hint(report(reader->diagnostics, *place, CODE_MISSING, "this <%s> has no '%s'", element->name,
                name),
         "give it %s=\"...\", in lower case", name);
    return NULL;
}

static Entry *read_entry(const Reader *reader, const XmlElement *element, const char *key,
                         GHashTable *seen)
{
    Entry *entry = g_new0(Entry, 1);
    entry->info = g_string_new(NULL);
    entry->name = required(reader, element, key, &entry->place);
    if (!entry->name) {
        return entry;
    }
    const Entry *first = g_hash_table_lookup(seen, entry->name);
    if (first) {
        g_autofree char *where = place_cite(first->place);
        hint(report(reader->diagnostics, entry->place, CODE_DUPLICATE,
                    "the %s '%s' is already defined, at %s", element->name, entry->name, where),
             "rename or delete one of the two");
    } else if (!is_item_name(entry->name)) {
        hint(report(reader->diagnostics, entry->place, CODE_BAD_ID,
                    "EmotionML does not allow '%s' as the %s of <%s>", entry->name, key,
                    element->name),
             "use letters, digits, '-', '_' and '.', with no spaces");
    } else {
        g_hash_table_insert(seen, entry->name, entry);
    }
    return entry;
}

static const VocabularyType *read_type(const Reader *reader, const XmlElement *element)
{
    Place place;
    g_autofree char *name = required(reader, element, "type", &place);
    if (!name) {
        return NULL;
    }
    Suggestion suggestion = {.wanted = name};
    g_autoptr(GString) advice = g_string_new("use one of:");
    for (const VocabularyType *type = vocabulary_types; type->name; type++) {
        if (same_id(type->name, name)) {
            return type;
        }
        suggestion_offer(&suggestion, type->name);
        g_string_append_printf(advice, " %s", type->name);
    }
    hint_suggestion(report(reader->diagnostics, place, CODE_BAD_VALUE,
                           "'%s' is not a type of vocabulary", name),
                    &suggestion, advice->str);
    return NULL;
}

static void start_vocabulary(Reader *reader, const XmlElement *element)
{
    reader->vocabulary = read_entry(reader, element, "id", reader->ids);
    reader->vocabulary->type = read_type(reader, element);
    reader->vocabulary->items = g_ptr_array_new_with_free_func(entry_free);
    g_ptr_array_add(reader->vocabularies, reader->vocabulary);
    g_hash_table_remove_all(reader->names);
}

static void start_item(Reader *reader, const XmlElement *element)
{
    reader->item = read_entry(reader, element, "name", reader->names);
    g_ptr_array_add(reader->vocabulary->items, reader->item);
    if (reader->item_count++ == MIEN_MAX_TRAITS) {
        report_limit(reader->diagnostics, reader->item->place, "the file", MIEN_MAX_TRAITS,
                     "items");
    }
}

static void refuse(Reader *reader, const XmlElement *element, const char *where, const char *advice)
{
    bool is_known = strcmp(element->name, "item") == 0 || strcmp(element->name, "vocabulary") == 0;
    hint(report(reader->diagnostics, place_of(reader, element->span.start),
                is_known ? CODE_MISPLACED : CODE_UNKNOWN_ELEMENT, "<%s> cannot be %s",
                element->name, where),
         "%s", advice);
    reader->skipping = 1;
}

/* Files written by hand often leave the namespace out. */
static bool is_emotionml(const XmlElement *element)
{
    return !element->uri || strcmp(element->uri, EMOTIONML_NAMESPACE) == 0;
}

static void start_inside(Reader *reader, const XmlElement *element)
{
    if (!is_emotionml(element)) {
        hint(report(reader->diagnostics, place_of(reader, element->span.start),
                    CODE_UNKNOWN_ELEMENT, "this <%s> is in the namespace '%s'", element->name,
                    element->uri),
             "in a vocabulary, other namespaces go inside <info>");
        reader->skipping = 1;
    } else if (strcmp(element->name, "info") == 0) {
        reader->info = (reader->item ? reader->item : reader->vocabulary)->info;
        reader->skipping = 1;
    } else if (reader->item) {
        refuse(reader, element, "inside an <item>",
               "vocabularies are flat: an item holds only <info>");
    } else if (strcmp(element->name, "item") == 0) {
        start_item(reader, element);
    } else {
        refuse(reader, element, "inside a <vocabulary>", "list its words as <item name=\"...\"/>");
    }
}

/* EmotionML may be embedded in other markup, so most elements outside a vocabulary are ignored. */
static void start_outside(Reader *reader, const XmlElement *element)
{
    bool is_vocabulary = strcmp(element->name, "vocabulary") == 0;
    if (!is_emotionml(element)) {
        if (is_vocabulary) {
            reader->foreign_vocabulary = place_of(reader, element->span.start);
        }
    } else if (is_vocabulary) {
        start_vocabulary(reader, element);
    } else if (strcmp(element->name, "info") == 0 || strcmp(element->name, "emotion") == 0) {
        reader->skipping = 1;
    } else if (element->uri && strcmp(element->name, "emotionml") != 0) {
        refuse(reader, element, "here",
               "<emotionml> holds <vocabulary>, <emotion> and <info>; items go in a vocabulary");
    }
}

static void on_start(void *data, const XmlElement *element)
{
    Reader *reader = data;
    if (reader->skipping) {
        reader->skipping++;
    } else if (reader->vocabulary) {
        start_inside(reader, element);
    } else {
        start_outside(reader, element);
    }
}

static void on_end(void *data)
{
    Reader *reader = data;
    if (reader->skipping) {
        if (reader->info) {
            g_string_append_c(reader->info, ' ');
        }
        reader->info = --reader->skipping ? reader->info : NULL;
    } else if (reader->item) {
        reader->item = NULL;
    } else if (reader->vocabulary) {
        if (reader->vocabulary->items->len == 0) {
            hint(report(reader->diagnostics, reader->vocabulary->place, CODE_MISSING,
                        "this vocabulary has no items"),
                 "give it at least one <item name=\"...\"/>");
        }
        reader->vocabulary = NULL;
    }
}

static void on_text(void *data, const char *text, size_t length)
{
    Reader *reader = data;
    if (reader->info) {
        g_string_append_len(reader->info, text, (gssize)length);
    }
}

static void report_none(const Reader *reader)
{
    if (reader->foreign_vocabulary.source) {
        hint(report(reader->diagnostics, reader->foreign_vocabulary, CODE_UNKNOWN_ELEMENT,
                    "this <vocabulary> is not in EmotionML's namespace"),
             "use xmlns=\"%s\"", EMOTIONML_NAMESPACE);
    } else {
        hint(report(reader->diagnostics, place_of(reader, 0), CODE_MISSING,
                    "the file has no <vocabulary>"),
             "if it only refers to one, by an attribute such as category-set, import that file");
    }
}

GPtrArray *vocabularies_read(Source *source, Diagnostics *diagnostics)
{
    static const XmlHandler handler = {on_start, on_end, on_text};
    g_autoptr(GPtrArray) vocabularies = g_ptr_array_new_with_free_func(entry_free);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {source, diagnostics, vocabularies, ids, .names = names};
    if (xml_parse(source, &handler, &reader, diagnostics) && vocabularies->len == 0) {
        report_none(&reader);
    }
    return diagnostics->errors == 0 ? g_steal_pointer(&vocabularies) : NULL;
}
