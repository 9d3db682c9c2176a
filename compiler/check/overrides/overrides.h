/* Overrides, and actions that are `like` another, are merged into the nodes of their definitions
 * before any other check runs, so the other checks know nothing of them. When the compiler is done,
 * the nodes are put back as they are written, which is how the editor needs them.
 *
 * The overrides of a trait are one more layer over its model's defaults: see traits/models.c. */
#ifndef COMPILER_CHECK_OVERRIDES_OVERRIDES_H
#define COMPILER_CHECK_OVERRIDES_OVERRIDES_H

#include "compiler/model/builder.h"
#include "compiler/model/characters.h"

/* A table from ids to Named, which have only an id and a node. It is for what must find definitions
 * before they are merged and declared. */
GHashTable *definitions_of(Builder *builder, Element kind);

void apply_overrides(Builder *builder);

/* Reports those that found nothing to change. Call it once the casts have been read. */
void report_unmatched_overrides(Builder *builder);

/* Restores the nodes. */
void finish_overrides(Builder *builder);

/* The node_fingerprint that a rule had before it was overridden. */
uint64_t written_fingerprint(const Builder *builder, const Node *rule);

/* A cast is read after the rest has been merged. This gives the overrides of one of its rows, in
 * order of rank, or null if it has none. */
const GPtrArray *take_row_overrides(Builder *builder, const char *id);

/* rows.c: applies those to a row that has just been read. */
void override_row(Builder *builder, Character *row);

#endif
