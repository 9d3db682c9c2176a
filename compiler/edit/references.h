/* Finds every place in every file that refers to a definition or a part. */
#ifndef COMPILER_EDIT_REFERENCES_H
#define COMPILER_EDIT_REFERENCES_H

#include "compiler/edit/address.h"

typedef struct Reference {
    const Named *target; /* for a model, may be its trait or choice; null for a part */
    const Source *source;
    uint32_t start; /* of the id, in the file's text */
    uint32_t end;
    bool is_bare;               /* written without its model */
    bool could_be_tag;          /* a tag could stand in the same place */
    const Attribute *attribute; /* null in a CSV file */
    const Sheet *sheet;         /* if it is a whole cell of a CSV file, with `cell` */
    Cell cell;
    const Character *row;    /* whose `like` cell it is; null for a heading */
    const Character *lister; /* among whose tags or ties it is, in a CSV file; or null */
    bool is_by_name;         /* a heading that gives the trait's name, and not its id */
} Reference;

/* Gives an array of Reference. A model's include the references to everything in it. Among parts,
 * only options, tags and a scenario's children can have any. */
GArray *find_references(const Project *project, Address address);

/* Whether the reference is part of the thing's own definition. */
bool reference_is_inside(const Reference *reference, const Named *named);

/* Gives a sentence such as "action scold changes ekman.anger". */
char *describe_use(const Project *project, const Reference *reference);

/* Gives one such sentence for each different use, leaving out those in the definition itself. */
GPtrArray *describe_uses(const Project *project, Address address);

/* Gives the model whose traits the node may name without a prefix, or null. */
const Model *scope_of_node(const Project *project, const Node *node);

#endif
