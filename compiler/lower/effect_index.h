/* Finds the actions that can move a requirement the right way, whatever the state of the world. The
 * compiler warns of a goal that has none, and the editor draws them as a tree. */
#ifndef COMPILER_LOWER_EFFECT_INDEX_H
#define COMPILER_LOWER_EFFECT_INDEX_H

#include "compiler/model/behaviour.h"
#include "compiler/model/project.h"

typedef struct EffectIndex EffectIndex;

/* Indexes the effects of the actions and rules that are taken. Needs the traits flattened. */
EffectIndex *effect_index_new(const Project *project);
void effect_index_free(EffectIndex *index);

/* A new array of Behaviour, in order of id. `owner` is never listed for its own requirement. */
GPtrArray *effect_index_find(const EffectIndex *index, const Behaviour *owner,
                             const Expression *requirement);

/* Whether that would list any. It stops at the first. */
bool effect_index_has_any(const EffectIndex *index, const Expression *requirement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EffectIndex, effect_index_free)

#endif
