/* Switches parts of a project's behaviour off, so that a playtest can show what depends on them. */
#ifndef COMPILER_CHECK_SWITCH_OFF_H
#define COMPILER_CHECK_SWITCH_OFF_H

#include "compiler/model/project.h"

typedef struct Builder Builder;

/* Switches off each rule, action, goal and routine in `ids`, which ends in null or is null. */
void switch_off(Builder *builder, char *const *ids);

/* Null if each of those ids names one of them or a policy. Otherwise a message, to free with
 * g_free. */
char *switch_off_fault(const Project *project, char *const *ids);

#endif
