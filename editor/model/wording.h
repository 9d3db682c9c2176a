/* How the editor speaks of elements and fields, and which fields it shows unasked. An element or a
 * field that is not named here gets what follows from the element table. */
#ifndef EDITOR_WORDING_H
#define EDITOR_WORDING_H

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

/* Those that are written or commonly wanted; or with `all`, the rest after them. An array of Field
 * that ends in FIELD_END. */
GArray *fields_to_show(const Node *node, bool all);

/* Its id; or for a file its name, and for a rule with no id what it is on. */
char *definition_title(const Project *project, const Node *node);

/* What the element says, on one line. */
char *node_summary(const Node *node);

/* The first problem in the attribute; or with FIELD_END, in the node's own tag but in none of its
 * attributes. Null if there is none. */
const Diagnostic *find_problem(const Project *project, const Node *node, Field field);

/* The gravest problem anywhere inside the node, or null. */
const Diagnostic *worst_problem(const Project *project, const Node *node);

/* Null for null. */
char *problem_text(const Diagnostic *problem);

#endif
