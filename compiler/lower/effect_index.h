/* The planner's index: which actions move a requirement the right way. */
#ifndef COMPILER_LOWER_EFFECT_INDEX_H
#define COMPILER_LOWER_EFFECT_INDEX_H

#include "compiler/model/behaviour.h"
#include "compiler/model/project.h"

typedef struct IndexedAction {
    const Behaviour *action;
    Who target; /* in the requirement's terms; nobody if any will do */
} IndexedAction;

typedef struct EffectIndex EffectIndex;

/* Indexes the effects of the actions that are taken. Needs the traits flattened. */
EffectIndex *effect_index_new(const Project *project);
void effect_index_free(EffectIndex *index);

/* An array of Remedy, in order of id. `owner` is no remedy for its own requirement. */
GArray *effect_index_find(const EffectIndex *index, const Behaviour *owner,
                          const Expression *requirement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EffectIndex, effect_index_free)

#endif
