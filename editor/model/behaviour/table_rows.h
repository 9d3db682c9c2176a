/* The rows of the tables of statuses and of lines. */
#ifndef EDITOR_MODEL_BEHAVIOUR_TABLE_ROWS_H
#define EDITOR_MODEL_BEHAVIOUR_TABLE_ROWS_H

#include "compiler/edit/address.h"

/* What a new line says until it is written. */
#define BLANK_LINE "\u2026"

/* Returns the nodes of the statuses, or for ELEMENT_CHOICE those of the lines, in the order
 * written. Only those that mention `search` are kept. */
GPtrArray *table_rows(const Project *project, Element definitions, const char *search);

/* As address_of_node, but a line from a sheet has an address of its own, by its id. */
Address address_of_row(const Project *project, const Node *node);

/* Returns an id that is not in use, made from a name such as "Ate without a table". `prefix` is a
 * model and a dot, or "". */
char *unused_id_for(const Project *project, Element element, const char *prefix, const char *name);

#endif
