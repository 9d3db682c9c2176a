/* Every place in every file that names a thing. */
#ifndef COMPILER_EDIT_REFERENCES_H
#define COMPILER_EDIT_REFERENCES_H

#include "compiler/edit/address.h"

typedef struct Reference {
    const Named *target; /* for a model, perhaps a trait or choice of it; null for a part */
    const Source *source;
    uint32_t start; /* of the id, in the file's text */
    uint32_t end;
    bool is_bare;               /* written without its model */
    bool could_be_tag;          /* a tag is written in the same way there */
    const Attribute *attribute; /* null in a CSV file */
    const Sheet *sheet;         /* in a CSV file, with `cell` */
    Cell cell;
    const Character *row; /* whose `like` cell it is; null for a heading */
} Reference;

/* An array of Reference. Those to a model include those to everything in it. Of parts, only an
 * option, a tag and what a scenario names can have any. */
GArray *find_references(const Project *project, Address address);

/* Whether the reference is part of the thing's own definition. */
bool reference_is_inside(const Reference *reference, const Named *named);

/* Such as "action scold changes ekman.anger". */
char *describe_use(const Project *project, const Reference *reference);

/* A line for each thing that uses this one, such as "big5.extraversion links to it". */
GPtrArray *describe_uses(const Project *project, Address address);

/* The model whose bare ids a node may use, or null. */
const Model *scope_of_node(const Project *project, const Node *node);

#endif
