/* Finds the compiler's diagnostics that belong to an element or to one of its attributes. */
#ifndef EDITOR_MODEL_NODE_PROBLEMS_H
#define EDITOR_MODEL_NODE_PROBLEMS_H

#include "compiler/edit/address.h"

/* The first problem in the attribute; or with FIELD_END, in the node's own tag but in none of its
 * attributes. Null if there is none. */
const Diagnostic *find_problem(const Project *project, const Node *node, Field field);

/* The gravest problem anywhere inside the node, or null. */
const Diagnostic *worst_problem(const Project *project, const Node *node);

/* Null for null. */
char *problem_text(const Diagnostic *problem);

#endif
