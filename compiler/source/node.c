/* Looks up a node's attributes, and maps their text back to places in the file. */
#include "compiler/source/node.h"

#include "compiler/source/text.h"

const Attribute *node_written(const Node *node, Field field)
{
    for (uint32_t i = 0; node && i < node->attribute_count; i++) {
        if (node->attributes[i].field == field) {
            return &node->attributes[i];
        }
    }
    return NULL;
}

const Attribute *node_attribute(const Node *node, Field field)
{
    const Attribute *attribute = node_written(node, field);
    return attribute && !attribute->invalid ? attribute : NULL;
}

const char *node_text(const Node *node, Field field, const char *fallback)
{
    const Attribute *attribute = node_attribute(node, field);
    return attribute ? attribute->text : fallback;
}

double node_number(const Node *node, Field field)
{
    const Attribute *attribute = node_attribute(node, field);
    return attribute ? attribute->number : field_spec(field)->fallback;
}

/* A spawn with no id is called after its definition. */
const Attribute *node_key(const Node *node)
{
    const Attribute *key = node_attribute(node, key_field(node->element));
    if (!key && node->element == ELEMENT_SPAWN) {
        key = node_attribute(node, FIELD_SPAWN_WHO);
        return key ? key : node_attribute(node, FIELD_POPULATION);
    }
    return key;
}

const Attribute *override_selector(const Node *override)
{
    return node_written(override, selector_field(override->kind));
}

/* The row of <override> in the table is that of a trait's. */
static bool goes_by_its_row(const Node *node)
{
    return node->element != ELEMENT_OVERRIDE || node->kind == ELEMENT_TRAIT;
}

GArray *node_fields(const Node *node)
{
    GArray *fields = g_array_new(true, false, sizeof(Field));
    bool is_plain = goes_by_its_row(node);
    Element element = is_plain ? node->element : node->kind;
    if (!is_plain) {
        g_array_append_vals(fields, &(Field){selector_field(element)}, 1);
    }
    for (const Field *field = element_spec(element)->fields; *field != FIELD_END; field++) {
        if (is_plain || *field != field_named(element, "id")) {
            g_array_append_val(fields, *field);
        }
    }
    if (!is_plain && node->parent->element != ELEMENT_MIEN && !field_named(element, "off")) {
        g_array_append_vals(fields, &(Field){FIELD_OFF}, 1);
    }
    return fields;
}

Field node_field_named(const Node *node, const char *name)
{
    if (goes_by_its_row(node)) {
        return field_named(node->element, name);
    }
    g_autoptr(GArray) fields = node_fields(node);
    const Field *field = &g_array_index(fields, Field, 0);
    while (*field != FIELD_END && strcmp(field_spec(*field)->name, name) != 0) {
        field++;
    }
    return *field;
}

bool node_allows(const Node *node, Element child)
{
    bool changes_parts = !goes_by_its_row(node) || node_written(node, FIELD_ACTION_LIKE);
    if (!changes_parts) {
        return element_allows(node->element, child);
    }
    return child == ELEMENT_OVERRIDE ||
           (element_allows(node->kind, child) && !is_definition(node->kind, child));
}

const Node *attribute_writer(const Attribute *attribute)
{
    return attribute->written_in ? attribute->written_in : attribute->node;
}

Node *node_seek(Node *node, Element element)
{
    while (node && node->element != element) {
        node = node->next;
    }
    return node;
}

Place node_place(const Node *node)
{
    return (Place){node->source, node->span.start};
}

Place attribute_place(const Attribute *attribute)
{
    return (Place){attribute_writer(attribute)->source, attribute->span.value};
}

Place attribute_name_place(const Attribute *attribute)
{
    return (Place){attribute_writer(attribute)->source, attribute->span.name};
}

const char *attribute_name(const Attribute *attribute)
{
    return field_spec(attribute->field)->name;
}

/* Writes the UTF-8 that an XML entity stands for, and gives its length. Every named entity is one
 * ASCII sign, and callers need only its length, so '&' stands for them all. */
static size_t expand_entity(const char *entity, char *utf8)
{
    if (entity[1] != '#') {
        *utf8 = '&';
        return 1;
    }
    bool is_hex = entity[2] == 'x';
    guint64 character = g_ascii_strtoull(entity + 2 + is_hex, NULL, is_hex ? 16 : 10);
    return (size_t)g_unichar_to_utf8((gunichar)character, utf8);
}

/* Skips the leading spaces that were trimmed from the attribute's text. They may be written as
 * entities. */
static const char *skip_padding(const char *at)
{
    for (at = skip_spaces(at); *at == '&'; at = skip_spaces(at + strcspn(at, ";") + 1)) {
        char utf8[8] = "";
        expand_entity(at, utf8);
        if (space_length(utf8) == 0) {
            break;
        }
    }
    return at;
}

/* In a CSV file, a quote may be doubled and a line end may be CRLF. */
static void cell_offsets(const Attribute *attribute, GArray *offsets)
{
    const char *text = attribute_writer(attribute)->source->text;
    uint32_t at = attribute->span.value;
    for (size_t left = strlen(attribute->text); left > 0 && at < attribute->span.value_end;
         left--) {
        g_array_append_val(offsets, at);
        at += strncmp(text + at, "\"\"", 2) == 0 || strncmp(text + at, "\r\n", 2) == 0 ? 2 : 1;
    }
    g_array_append_val(offsets, at);
}

void attribute_offsets(const Attribute *attribute, GArray *offsets)
{
    if (attribute_writer(attribute)->source->is_csv) {
        cell_offsets(attribute, offsets);
        return;
    }
    const char *text = attribute_writer(attribute)->source->text;
    const char *end = text + attribute->span.value_end;
    for (const char *at = skip_padding(text + attribute->span.value); at < end;) {
        char utf8[8];
        uint32_t offset = (uint32_t)(at - text);
        for (size_t bytes = *at == '&' ? expand_entity(at, utf8) : 1; bytes > 0; bytes--) {
            g_array_append_val(offsets, offset);
        }
        if (*at == '&') {
            at += strcspn(at, ";") + 1;
        } else {
            at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
        }
    }
    g_array_append_val(offsets, attribute->span.value_end);
}

Place attribute_place_at(const Attribute *attribute, size_t index)
{
    g_autoptr(GArray) offsets = g_array_new(false, false, sizeof(uint32_t));
    attribute_offsets(attribute, offsets);
    return (Place){attribute_writer(attribute)->source,
                   g_array_index(offsets, uint32_t, MIN(index, offsets->len - 1))};
}
