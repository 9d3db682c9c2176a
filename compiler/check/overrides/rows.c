/* Overrides a row of a cast, by way of the <character> that would say the same. */
#include "compiler/check/overrides/merge.h"
#include "compiler/check/overrides/overrides.h"
#include "compiler/check/shared.h"

enum { MOST_ROW_ATTRIBUTES = 3 };

static Node *new_node(Builder *builder, Element element, Place place)
{
    Node *node = POOL_NEW(builder->pool, Node, 1);
    *node = (Node){element, .attributes = POOL_NEW(builder->pool, Attribute, MOST_ROW_ATTRIBUTES),
                   .source = place.source, .span.start = place.offset, .kind = element};
    return node;
}

static void add_attribute(Node *node, Field field, const char *text, double number, Place place)
{
    AttributeSpan span = {place.offset, place.offset, place.offset, place.offset};
    if (text) {
        node->attributes[node->attribute_count++] =
            (Attribute){node, text, number, span, .field = field};
    }
}

static Node *node_of_row(Builder *builder, const Character *row)
{
    Place place = row->named.place;
    Node *node = new_node(builder, ELEMENT_CHARACTER, place);
    char *tags = row->tags ? pool_own(builder->pool, g_strjoinv(" ", row->tags), g_free) : NULL;
    add_attribute(node, FIELD_NAME, row->named.name, 0, place);
    add_attribute(node, FIELD_LIKE, row->like_id, 0, row->like_place);
    add_attribute(node, FIELD_TAGS, tags, 0, place);
    for (uint32_t i = row->set_count; i-- > 0;) {
        const Set *set = &row->sets[i];
        Node *child = new_node(builder, ELEMENT_SET, set->place);
        add_attribute(child, FIELD_TRAIT, set->trait->named.id, 0, set->place);
        add_attribute(child, FIELD_VALUE, "", set->value, set->place);
        child->parent = node;
        child->next = node->first_child;
        node->first_child = child;
    }
    return node;
}

void override_row(Builder *builder, Character *row)
{
    const GPtrArray *overrides = take_row_overrides(builder, row->named.id);
    if (!overrides) {
        return;
    }
    Node *node = node_of_row(builder, row);
    merge_overrides(builder, node, row->named.id, overrides);
    row->named.name = node_text(node, FIELD_NAME, NULL);
    row->overridden_row = node;
    describe_character(builder, row, node);
    for (char **tag = row->tags; tag && *tag; tag++) {
        declare_tag(builder, *tag, attribute_place(node_attribute(node, FIELD_TAGS)));
    }
}
