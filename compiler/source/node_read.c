/* Builds a file's tree of nodes as libxml2 parses it, and reports what the table of elements does
 * not allow. */
#include "compiler/source/node.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "compiler/source/value.h"
#include "compiler/source/xml.h"

typedef struct Reader {
    Source *source;
    Pool *pool;
    Diagnostics *diagnostics;
    Node *root;
    Node *open;
    Node *last_closed;   /* the open node's latest child, or null */
    uint32_t skip_depth; /* the depth inside an element that is being skipped */
    uint32_t text_start; /* where the text since the last tag began */
    bool text_reported;
    GString *note;
    bool lossy;
} Reader;

static Place place_at(const Reader *reader, uint32_t offset)
{
    return (Place){reader->source, offset};
}

static char *full_name(const char *prefix, const char *name)
{
    return g_strconcat(prefix ? prefix : "", prefix ? ":" : "", name, NULL);
}

static char *list_parents(Element element)
{
    GString *parents = g_string_new(NULL);
    for (Element parent = 0; parent < ELEMENT_COUNT; parent++) {
        if (element_allows(parent, element)) {
            g_string_append_printf(parents, "%s<%s>", parents->len ? " or " : "",
                                   element_spec(parent)->name);
        }
    }
    return g_string_free(parents, false);
}

static const XmlAttribute *find_given(const XmlElement *xml, const char *name)
{
    for (uint32_t i = 0; i < xml->attribute_count; i++) {
        if (!xml->attributes[i].prefix && strcmp(xml->attributes[i].name, name) == 0) {
            return &xml->attributes[i];
        }
    }
    return NULL;
}

/* Whether the nearest name is at most one letter away, ignoring case. Distances are doubled. */
static bool is_typo(const Suggestion *suggestion)
{
    return suggestion->nearest && suggestion->distance <= 2;
}

/* Whether the tag has every attribute that `element` requires. This tells a typo, such as <trati
 * id="a"/>, from a made-up wrapper, such as <traits>. */
static bool could_be(const XmlElement *xml, Element element)
{
    const Field *field = element_spec(element)->fields;
    while (*field != FIELD_END &&
           (!field_spec(*field)->required || find_given(xml, field_spec(*field)->name))) {
        field++;
    }
    return *field == FIELD_END;
}

/* Reports an unknown or misplaced element. Gives the one that was clearly meant, or
 * ELEMENT_COUNT. */
static Element report_element(Reader *reader, const XmlElement *xml, Element element)
{
    Place place = place_at(reader, xml->span.start);
    g_autofree char *name = full_name(xml->prefix, xml->name);
    if (!reader->open) {
        hint(report(reader->diagnostics, place, CODE_UNKNOWN_ELEMENT,
                    "the root element is <%s>, so this is not a Mien source", name),
             "put everything inside <mien version=\"1\"> and </mien>");
        reader->lossy = true;
        return ELEMENT_COUNT;
    }
    const char *parent = element_spec(reader->open->element)->name;
    if (element != ELEMENT_COUNT && element != ELEMENT_MIEN) {
        g_autofree char *parents = list_parents(element);
        bool is_general = reader->open->kind != reader->open->element;
        hint(report(reader->diagnostics, place, CODE_MISPLACED, "<%s> cannot be inside %s<%s>",
                    name, is_general ? "this " : "", parent),
             "move it into %s", element == ELEMENT_NOTE ? "the note's parent" : parents);
        return ELEMENT_COUNT;
    }
    Suggestion suggestion = {.wanted = name};
    g_autoptr(GString) advice = g_string_new(NULL);
    g_string_printf(advice, "<%s> may hold%s", parent,
                    reader->open->element == ELEMENT_NOTE ? " only text" : ":");
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        if (node_allows(reader->open, child)) {
            suggestion_offer(&suggestion, element_spec(child)->name);
            g_string_append_printf(advice, " %s", element_spec(child)->name);
        }
    }
    hint_suggestion(
        report(reader->diagnostics, place, CODE_UNKNOWN_ELEMENT, "unknown element <%s>", name),
        &suggestion, advice->str);
    Element meant = is_typo(&suggestion) ? element_named(suggestion.nearest) : ELEMENT_COUNT;
    return meant != ELEMENT_COUNT && could_be(xml, meant) ? meant : ELEMENT_COUNT;
}

/* Reports an unknown attribute, and gives the name that was most likely meant. */
static Suggestion report_attribute(Reader *reader, const Node *node, const XmlAttribute *xml)
{
    const ElementSpec *spec = element_spec(node->element);
    g_autofree char *name = full_name(xml->prefix, xml->name);
    Suggestion suggestion = {.wanted = name};
    g_autoptr(GString) advice = g_string_new(NULL);
    g_string_printf(advice, "<%s> may have:", spec->name);
    g_autoptr(GArray) fields = node_fields(node);
    for (const Field *field = (Field *)fields->data; *field != FIELD_END; field++) {
        suggestion_offer(&suggestion, field_spec(*field)->name);
        g_string_append_printf(advice, " %s", field_spec(*field)->name);
    }
    hint_suggestion(report(reader->diagnostics, place_at(reader, xml->span.name),
                           CODE_UNKNOWN_ATTRIBUTE, "unknown attribute '%s' on <%s>", name,
                           spec->name),
                    &suggestion, advice->str);
    suggestion.wanted = NULL;
    return suggestion;
}

static bool is_for_other_tools(const XmlAttribute *xml)
{
    bool is_reserved = g_strcmp0(xml->prefix, "xml") == 0;
    return is_reserved || (xml->prefix && (strcmp(xml->name, "noNamespaceSchemaLocation") == 0 ||
                                           strcmp(xml->name, "schemaLocation") == 0));
}

/* `misspelt` is a field whose name was mistyped. That has been reported, so it is not also
 * missing. */
static void check_required(Reader *reader, const Node *node, Field misspelt)
{
    const ElementSpec *spec = element_spec(node->element);
    if (node->element == ELEMENT_OVERRIDE && node->kind != ELEMENT_TRAIT) {
        return;
    }
    for (const Field *field = spec->fields; *field != FIELD_END; field++) {
        const FieldSpec *wanted = field_spec(*field);
        if (wanted->required && *field != misspelt && !node_written(node, *field)) {
            hint(report(reader->diagnostics, node_place(node), CODE_MISSING,
                        "<%s> needs the attribute '%s'", spec->name, wanted->name),
                 "add %s=\"...\". %s", wanted->name, wanted->meaning);
        }
    }
}

/* Where a node changes another, an empty attribute takes that attribute away. */
static void read_attribute(Reader *reader, Node *node, Field field, const XmlAttribute *given,
                           bool may_be_empty)
{
    char *text = pool_text(reader->pool, given->value, given->value_length);
    Attribute *attribute = &node->attributes[node->attribute_count++];
    *attribute = (Attribute){.node = node, .field = field, .span = given->span};
    attribute->text = field_spec(field)->type == VALUE_TEXT ? text : trim(text);
    if (*attribute->text || !may_be_empty || field_spec(field)->required) {
        attribute_interpret(attribute, reader->diagnostics);
    }
}

static void read_attributes(Reader *reader, Node *node, const XmlElement *xml)
{
    Field misspelt = FIELD_END;
    bool may_be_empty = node->element == ELEMENT_OVERRIDE ||
                        (node->element == ELEMENT_ACTION && find_given(xml, "like"));
    node->attributes = POOL_NEW(reader->pool, Attribute, xml->attribute_count);
    for (uint32_t i = 0; i < xml->attribute_count; i++) {
        const XmlAttribute *given = &xml->attributes[i];
        Field field = given->prefix ? FIELD_END : node_field_named(node, given->name);
        if (field != FIELD_END) {
            read_attribute(reader, node, field, given, may_be_empty);
        } else if (!is_for_other_tools(given)) {
            Suggestion meant = report_attribute(reader, node, given);
            misspelt = node_field_named(node, meant.nearest);
            if (is_typo(&meant) && field_spec(misspelt)->required &&
                !find_given(xml, meant.nearest) && !node_written(node, misspelt)) {
                read_attribute(reader, node, misspelt, given, false);
            }
        }
    }
    check_required(reader, node, misspelt);
}

/* A later version's elements would all be reported as unknown, so such a file is not read. */
static bool check_version(Reader *reader, const Node *root)
{
    const Attribute *version = node_attribute(root, FIELD_VERSION);
    if (!version || strcmp(version->text, "1") == 0 || strcmp(version->text, "1.0") == 0) {
        return true;
    }
    hint(report(reader->diagnostics, attribute_place(version), CODE_VERSION,
                "this file is in version %s of the format, and this Mien reads version 1",
                version->text),
         "upgrade Mien, or write version=\"1\" if the file is in that version");
    return false;
}

/* An attribute may be called as an element is. In <override action="a" role="r"/>, the role is the
 * action's attribute. */
static bool is_attribute_of_another(const XmlElement *xml, Element parent, const char *name)
{
    for (uint32_t i = 0; i < xml->attribute_count; i++) {
        Element other = element_named(xml->attributes[i].name);
        if (can_override(parent, other) && field_named(other, name) != FIELD_END) {
            return true;
        }
    }
    return false;
}

static void report_aimless_override(Reader *reader, const XmlElement *xml, Element parent)
{
    g_autoptr(GString) advice = g_string_new("give it one of these attributes:");
    for (Element kind = 0; kind < ELEMENT_COUNT; kind++) {
        if (can_override(parent, kind)) {
            g_string_append_printf(advice, " %s", element_spec(kind)->name);
        }
    }
    hint(report(reader->diagnostics, place_at(reader, xml->span.start), CODE_MISSING,
                "this <override> does not say what it changes"),
         "%s", advice->str);
}

/* The kind of element that an <override> changes, or ELEMENT_COUNT after an error. */
static Element overridden_kind(Reader *reader, const XmlElement *xml)
{
    Element parent = reader->open->kind;
    bool fits_a_trait = parent == ELEMENT_MIEN;
    for (uint32_t i = 0; i < xml->attribute_count; i++) {
        const char *name = xml->attributes[i].name;
        if (!xml->attributes[i].prefix && can_override(parent, element_named(name)) &&
            !is_attribute_of_another(xml, parent, name)) {
            return element_named(name);
        }
        fits_a_trait &= field_named(ELEMENT_OVERRIDE, name) != FIELD_END;
    }
    if (!fits_a_trait) {
        report_aimless_override(reader, xml, parent);
    }
    return fits_a_trait ? ELEMENT_TRAIT : ELEMENT_COUNT;
}

static Node *open_node(Reader *reader, const XmlElement *xml, Element element, Element kind)
{
    Node *node = POOL_NEW(reader->pool, Node, 1);
    *node = (Node){element, .source = reader->source, .span = xml->span, .parent = reader->open,
                   .kind = kind};
    if (reader->last_closed) {
        reader->last_closed->next = node;
    } else if (reader->open) {
        reader->open->first_child = node;
    }
    reader->open = node;
    reader->last_closed = NULL;
    reader->text_start = xml->span.content;
    return node;
}

/* Skips an element. Its id is noted, so that references to it cause no second error. */
static void skip_element(Reader *reader, const XmlElement *xml)
{
    const XmlAttribute *id = find_given(xml, "id");
    if (id) {
        g_hash_table_add(reader->diagnostics->left_out,
                         g_ascii_strdown(id->value, (gssize)id->value_length));
    }
    reader->lossy |= find_given(xml, "href") != NULL;
    reader->skip_depth++;
}

static void on_start(void *data, const XmlElement *xml)
{
    Reader *reader = data;
    if (reader->skip_depth > 0) {
        skip_element(reader, xml);
        return;
    }
    reader->text_reported = false;
    Element element = xml->prefix ? ELEMENT_COUNT : element_named(xml->name);
    if (reader->open ? !node_allows(reader->open, element) : element != ELEMENT_MIEN) {
        element = report_element(reader, xml, element);
    }
    Element kind = element == ELEMENT_OVERRIDE ? overridden_kind(reader, xml) : element;
    if (kind == ELEMENT_COUNT) {
        skip_element(reader, xml);
        reader->text_start = xml->span.end;
        return;
    }
    Node *node = open_node(reader, xml, element, kind);
    read_attributes(reader, node, xml);
    if (element == ELEMENT_MIEN && check_version(reader, node)) {
        reader->root = node;
    } else if (element == ELEMENT_MIEN) {
        reader->skip_depth = 1;
    }
}

static void on_end(void *data)
{
    Reader *reader = data;
    if (reader->skip_depth > 0) {
        reader->skip_depth--;
        return;
    }
    Node *node = reader->open;
    if (node->element == ELEMENT_NOTE) {
        node->text = trim(pool_text(reader->pool, reader->note->str, reader->note->len));
        g_string_truncate(reader->note, 0);
    }
    reader->text_start = node->span.end;
    reader->text_reported = false;
    reader->last_closed = node;
    reader->open = node->parent;
}

static Place stray_text_place(const Reader *reader)
{
    const char *text = reader->source->text;
    const char *at = skip_spaces(text + reader->text_start);
    while (strncmp(at, "<!--", 4) == 0 && strstr(at, "-->")) {
        at = skip_spaces(strstr(at, "-->") + 3);
    }
    return place_at(reader, (uint32_t)(at - text));
}

static bool is_blank(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && space_length(text + at) > 0) {
        at += space_length(text + at);
    }
    return at >= length;
}

static void on_text(void *data, const char *text, size_t length)
{
    Reader *reader = data;
    if (reader->skip_depth > 0 || !reader->open) {
        return;
    }
    if (reader->open->element == ELEMENT_NOTE) {
        g_string_append_len(reader->note, text, (gssize)length);
    } else if (!reader->text_reported && !is_blank(text, length)) {
        reader->text_reported = true;
        hint(report(reader->diagnostics, stray_text_place(reader), CODE_STRAY_TEXT,
                    "<%s> cannot hold text", element_spec(reader->open->element)->name),
             "put a remark in <note>...</note> or <!-- ... -->, and a value in an attribute");
    }
}

Node *node_tree_read(Source *source, Pool *pool, bool *lossy, Diagnostics *diagnostics)
{
    static const XmlHandler handler = {on_start, on_end, on_text};
    g_autoptr(GString) note = g_string_new(NULL);
    Reader reader = {source, pool, diagnostics, .note = note};
    Node *root = xml_parse(source, &handler, &reader, diagnostics) ? reader.root : NULL;
    *lossy |= reader.lossy || !root;
    return root;
}
