/* Finds the compiler's diagnostics that belong to an element or to one of its attributes. */
#ifndef EDITOR_MODEL_NODE_PROBLEMS_H
#define EDITOR_MODEL_NODE_PROBLEMS_H

#include "compiler/edit/address.h"

/* Returns the first problem in the attribute, or null. With FIELD_END, it looks in the node's start
 * tag, outside any attribute. */
const Diagnostic *find_problem(const Project *project, const Node *node, Field field);

/* Returns the most severe problem anywhere inside the node, or null. */
const Diagnostic *worst_problem(const Project *project, const Node *node);

#endif
