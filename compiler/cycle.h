#ifndef COMPILER_CYCLE_H
#define COMPILER_CYCLE_H

#include "compiler/project.h"

/* Reports the cycle that runs from `path[start]` to the end of `path`, which holds Named things,
 * and back. `subject` leads the sentence: "links go". */
void report_cycle(Project *project, Place place, const char *subject, const GPtrArray *path,
                  guint start);

#endif
