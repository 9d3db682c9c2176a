/* A source file as a tree, checked against the element table. */
#ifndef COMPILER_SOURCE_NODE_H
#define COMPILER_SOURCE_NODE_H

#include "compiler/schema/elements.h"
#include "compiler/source/diagnostics.h"
#include "compiler/source/pool.h"
#include "compiler/source/spans.h"

typedef struct Node Node;

typedef struct Attribute {
    const Node *node;
    const char *text; /* trimmed, unless it is free text */
    double number;    /* a number, a boolean, a keyword's place in its list, or a bit for each */
    AttributeSpan span;
    Field field;
    bool invalid; /* reported already */
} Attribute;

struct Node {
    Element element;
    uint32_t attribute_count;
    Attribute *attributes;
    Source *source;
    TagSpan span;
    const char *text; /* of a note */
    Node *parent;
    Node *first_child;
    Node *next;
};

/* The root, or null if the file cannot be understood at all. Unknown elements and attributes are
 * reported, then read as what they are a slip for or else left out. `*lossy` is set if a whole file
 * was lost, so that there is no telling which names it defined. */
Node *node_tree_read(Source *source, Pool *pool, bool *lossy, Diagnostics *diagnostics);

/* Null if it is absent or invalid, or if `node` is null. */
const Attribute *node_attribute(const Node *node, Field field);

/* The same, but invalid attributes are found too. */
const Attribute *node_written(const Node *node, Field field);

const char *node_text(const Node *node, Field field, const char *fallback);

/* The field's number, or its fallback from the table. */
double node_number(const Node *node, Field field);

/* The first of `node` and the siblings after it that is an `element`. */
Node *node_seek(Node *node, Element element);

#define FOR_EACH_CHILD(child, parent, element)                                                     \
    for (Node * (child) = node_seek((parent)->first_child, element); (child);                      \
         (child) = node_seek((child)->next, element))

Place node_place(const Node *node);
Place attribute_place(const Attribute *attribute); /* of its value */
Place attribute_name_place(const Attribute *attribute);
const char *attribute_name(const Attribute *attribute);

/* The place of byte `index` of the attribute's text, allowing for entities and line ends. */
Place attribute_place_at(const Attribute *attribute, size_t index);

/* The same for every byte and for the end, as uint32_t offsets appended to `offsets`. */
void attribute_offsets(const Attribute *attribute, GArray *offsets);

#endif
