/* Which fields of an element its card shows before the user asks for more. */
#ifndef EDITOR_MODEL_FORM_FIELDS_H
#define EDITOR_MODEL_FORM_FIELDS_H

#include "editor/model/labels.h"

/* Returns an array of Field, ending in FIELD_END: those that are written or commonly wanted,
 * followed by the rest if `all` is set. */
GArray *fields_to_show(const Node *node, bool all);

#endif
