/* Finds which of a behaviour's criteria can be checked again while its action runs, and when. */
#ifndef COMPILER_LOWER_REQUIREMENTS_H
#define COMPILER_LOWER_REQUIREMENTS_H

#include "compiler/model/behaviour.h"
#include "compiler/model/project.h"

typedef struct Rechecks {
    uint32_t flags;        /* MIEN_CRITERION_ON_ARRIVAL, _AT_END and _IS_REASON */
    bool is_taken_by_rule; /* it requires a supply that a rule on the action takes */
} Rechecks;

/* The traits must have been flattened. */
Rechecks find_rechecks(const Project *project, const Behaviour *owner, const Criterion *criterion);

#endif
