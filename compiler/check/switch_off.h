/* Switches parts of a project's behaviour off: those with off="true", and those that a playtest
 * goes without to show what depends on them. */
#ifndef COMPILER_CHECK_SWITCH_OFF_H
#define COMPILER_CHECK_SWITCH_OFF_H

#include "compiler/model/expressions.h"
#include "compiler/model/project.h"

typedef struct Builder Builder;

/* A condition that never holds, and a requirement of it, for the node that is switched off. */
const Expression *never(Builder *builder, const Node *node);
Criterion blocker_of(Builder *builder, const Node *node);

/* Switches off the rules and events that have `off`, and each rule, action, goal and routine in
 * `ids`, which ends in null or is null. */
void switch_off(Builder *builder, char *const *ids);

/* Null if each of those ids names one of them or a policy. Otherwise a message, to free with
 * g_free. */
char *switch_off_fault(const Project *project, char *const *ids);

#endif
