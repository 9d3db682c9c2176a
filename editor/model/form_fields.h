/* Which fields of an element its card shows before the user asks for more. */
#ifndef EDITOR_MODEL_FORM_FIELDS_H
#define EDITOR_MODEL_FORM_FIELDS_H

#include "editor/model/labels.h"

/* Those that are written or commonly wanted; or with `all`, the rest after them. An array of Field
 * that ends in FIELD_END. */
GArray *fields_to_show(const Node *node, bool all);

#endif
