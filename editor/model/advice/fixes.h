/* The changes that would mend a problem, such as "Create this role". */
#ifndef EDITOR_MODEL_ADVICE_FIXES_H
#define EDITOR_MODEL_ADVICE_FIXES_H

#include "compiler/edit/change.h"

/* A fix owns its texts, so it can outlive the project. */
typedef struct Fix {
    char *label;
    Change change;
    GStringChunk *strings;
} Fix;

/* Returns the Fixes for a problem, the likeliest first. There may be none. `problem` may be null.
 */
GPtrArray *find_fixes(const Project *project, const Diagnostic *problem);

#endif
