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
    bool invalid;           /* it has an error, which has been reported */
    const Node *written_in; /* null unless an override or `like` has brought it to `node` */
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

    /* Overrides, which check/overrides/overrides.h explains. */
    Element kind;       /* whose attributes it has: for an override, the element that it changes */
    const Node *target; /* the node that this one changes; null for a trait's override */
    const Node *merged; /* a copy of this node as it was compiled; null if nothing changed it */
    const Node *original; /* null unless this node is a copy */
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

/* The attribute that says which one of its kind the node is, or null. */
const Attribute *node_key(const Node *node);

/* The attribute by which an <override> names what it changes. Only a trait's can lack it. */
const Attribute *override_selector(const Node *override);

/* A new array of the Fields that the node may have, which ends in FIELD_END. For an override they
 * depend on what it changes, and so do the next two. */
GArray *node_fields(const Node *node);
Field node_field_named(const Node *node, const char *name);
bool node_allows(const Node *node, Element child);

/* Gives the first `element` among `node` and the siblings after it, or null. */
Node *node_seek(Node *node, Element element);

#define FOR_EACH_CHILD(child, parent, element)                                                     \
    for (Node * (child) = node_seek((parent)->first_child, element); (child);                      \
         (child) = node_seek((child)->next, element))

/* The node in whose tag the attribute stands. */
const Node *attribute_writer(const Attribute *attribute);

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
