/* Switches parts of a project's behaviour off, to see what depends on them. */
#ifndef COMPILER_CHECK_WITHOUT_H
#define COMPILER_CHECK_WITHOUT_H

#include "compiler/model/project.h"

/* Switches off each rule, action, goal and routine whose id is in `project->without`. */
void switch_off(Project *project);

/* Null if each of those ids names something. Otherwise what is wrong, to free with g_free. */
char *without_fault(const Project *project);

#endif
