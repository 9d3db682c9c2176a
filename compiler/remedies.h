/* The planner's index: which actions move a requirement the right way. */
#ifndef COMPILER_REMEDIES_H
#define COMPILER_REMEDIES_H

#include "compiler/behaviour.h"

typedef struct Remedy {
    const Motive *action;
    Who target; /* in the requirement's terms; nobody if any will do */
} Remedy;

typedef struct RemedyIndex RemedyIndex;

/* Indexes the effects of the actions that are taken. Needs the traits flattened. */
RemedyIndex *remedy_index_new(const Project *project);
void remedy_index_free(RemedyIndex *index);

/* An array of Remedy, in order of id. `owner` is no remedy for its own requirement. */
GArray *find_remedies(const RemedyIndex *index, const Motive *owner, const Expression *requirement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RemedyIndex, remedy_index_free)

#endif
