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
    return (Place){attribute->node->source, attribute->span.value};
}

Place attribute_name_place(const Attribute *attribute)
{
    return (Place){attribute->node->source, attribute->span.name};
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
    const char *text = attribute->node->source->text;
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
    if (attribute->node->source->is_csv) {
        cell_offsets(attribute, offsets);
        return;
    }
    const char *text = attribute->node->source->text;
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
    return (Place){attribute->node->source,
                   g_array_index(offsets, uint32_t, MIN(index, offsets->len - 1))};
}
