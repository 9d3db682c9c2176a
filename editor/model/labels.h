/* How the editor speaks of elements and fields, and which fields it shows unasked. An element or a
 * field that is not named here gets what follows from the element table. */
#ifndef EDITOR_MODEL_LABELS_H
#define EDITOR_MODEL_LABELS_H

#include "compiler/edit/address.h"

/* Stands for a <note>'s text in a list of fields. */
#define FIELD_NOTE FIELD_COUNT

char *field_label(Field field);
const char *field_meaning(Field field);
ValueType field_type(Field field);

/* What a keyword field amounts to when it is left out, if that is none of its keywords; or null. */
const char *field_absence(Field field);

/* What to call one of them, and several. */
const char *element_noun(Element element);
char *element_plural(Element element);

/* Its id; or for a file its name, and for a rule with no id what it is on. */
char *definition_title(const Project *project, const Node *node);

/* What the element says, on one line. */
char *node_summary(const Node *node);

#endif
