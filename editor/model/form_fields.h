/* Which fields of an element its card shows before the user asks for more. */
#ifndef EDITOR_MODEL_FORM_FIELDS_H
#define EDITOR_MODEL_FORM_FIELDS_H

#include "editor/model/labels.h"

/* Returns an array of Field, ending in FIELD_END: those that are written or commonly wanted,
 * followed by the rest if `all` is set. */
GArray *fields_to_show(const Node *node, bool all);

/* Brings `shown`, an array like that one, up to date. A field keeps its place once it is there, so
 * that a form does not move as it is filled in. New fields that are marked in `left_out`, which is
 * indexed by Field and may be null, are not added. */
void update_fields(GArray *shown, const Node *node, bool all, const bool *left_out);

bool has_field(const GArray *fields, Field field);

#endif
