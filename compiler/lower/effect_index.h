/* The planner's index, which lists the actions that move each requirement the right way. */
#ifndef COMPILER_LOWER_EFFECT_INDEX_H
#define COMPILER_LOWER_EFFECT_INDEX_H

#include "compiler/model/behaviour.h"
#include "compiler/model/project.h"

typedef struct IndexedAction {
    const Behaviour *action;
    Who target; /* whom to aim it at, as the requirement names them; nobody if anyone will do */
} IndexedAction;

typedef struct EffectIndex EffectIndex;

/* Indexes the effects of the actions that are taken. Needs the traits flattened. */
EffectIndex *effect_index_new(const Project *project);
void effect_index_free(EffectIndex *index);

/* A new array of IndexedAction, in order of id. `owner` is never listed for its own requirement. */
GArray *effect_index_find(const EffectIndex *index, const Behaviour *owner,
                          const Expression *requirement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EffectIndex, effect_index_free)

#endif
