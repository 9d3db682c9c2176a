/* Merges overrides into the node of one definition. It knows no particular element: the table of
 * elements says what tells parts apart. */
#ifndef COMPILER_CHECK_OVERRIDES_MERGE_H
#define COMPILER_CHECK_OVERRIDES_MERGE_H

#include "compiler/model/builder.h"
#include "compiler/source/node.h"

/* Added parts go in at once. Attributes and removals wait in `claims` until every override has been
 * seen, so that one override never changes which part another one selects. */
typedef struct Merge {
    Builder *builder;
    const char *id;     /* of the definition, for messages */
    GHashTable *claims; /* from a Node to the Attributes that nothing has outranked so far */
    GHashTable *added;  /* the set of Nodes that overrides have added */
} Merge;

/* merge.c */

/* Applies each Node of `overrides`, which must be in order of rank. It takes their children. */
void merge_overrides(Builder *builder, Node *node, const char *id, const GPtrArray *overrides);

/* Copies a node and all in it but notes. */
Node *copy_tree(Pool *pool, const Node *node, Node *parent);

/* Gives an attribute to another node, remembering where it is written. */
Attribute attribute_moved(const Attribute *attribute, const Node *to);

/* Whether a list is written as changes to another, such as "+holy -cursed". */
bool is_list_edit(const Attribute *list);

/* The words of `list` after such changes. `unedited` is the list before any, since two mods may
 * remove the same word. Either may be null. */
const char *list_after_edit(Builder *builder, const Attribute *unedited, const Attribute *list,
                            const Attribute *edit);

/* Whether the overrides so far remove this part. */
bool is_removed(const Merge *merge, const Node *part);

/* select.c */

/* The part of `parent` that a nested <override> names. Null, with an error, unless there is exactly
 * one. */
Node *select_part(const Merge *merge, const Node *parent, const Node *override);

/* The part of `parent` that `child` is another version of, or null if `child` is new. */
Node *find_counterpart(const Merge *merge, const Node *parent, const Node *child);

/* Whether `text` is the node's id, name or key. */
bool answers_to(const Node *node, const char *text);

#endif
