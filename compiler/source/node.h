/* A source file as a tree of nodes, checked against the table of elements. */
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
    double number;    /* a number, a boolean, a keyword's index, or a bit for each keyword */
    AttributeSpan span;
    Field field;
    bool invalid; /* it has an error, which has been reported */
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

/* Reads a file and gives its root, or null if the file cannot be understood at all. An unknown
 * element or attribute is reported. It is then read as the name that it is a typo for, or else
 * skipped. `*lossy` is set if this file or one that it includes was lost, so that nobody knows
 * which ids it defined. */
Node *node_tree_read(Source *source, Pool *pool, bool *lossy, Diagnostics *diagnostics);

/* Gives null if the attribute is absent or invalid, or if `node` is null. */
const Attribute *node_attribute(const Node *node, Field field);

/* The same, but invalid attributes are found too. */
const Attribute *node_written(const Node *node, Field field);

const char *node_text(const Node *node, Field field, const char *fallback);

/* Gives the attribute's number, or the field's default if the attribute is absent or invalid. */
double node_number(const Node *node, Field field);

/* Gives the first `element` among `node` and the siblings after it, or null. */
Node *node_seek(Node *node, Element element);

#define FOR_EACH_CHILD(child, parent, element)                                                     \
    for (Node * (child) = node_seek((parent)->first_child, element); (child);                      \
         (child) = node_seek((child)->next, element))

Place node_place(const Node *node);
Place attribute_place(const Attribute *attribute); /* of its value */
Place attribute_name_place(const Attribute *attribute);
const char *attribute_name(const Attribute *attribute);

/* Gives the place in the file of byte `index` of the attribute's text. Entities and CRLF make the
 * two drift apart. */
Place attribute_place_at(const Attribute *attribute, size_t index);

/* Appends to `offsets` the file offset of every byte of the text, and of its end, as uint32_t. */
void attribute_offsets(const Attribute *attribute, GArray *offsets);

#endif
