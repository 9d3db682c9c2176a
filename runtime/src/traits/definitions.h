/* Gives a new entity the values that its character or population defines. Each function marks the
 * leaves that it writes in world->authored, so that their start expressions are not run. */
#ifndef MIEN_DEFINITIONS_H
#define MIEN_DEFINITIONS_H

#include "world/state.h"

/* Writes a character's values, over those that it inherits. */
void mien_apply_character(mien_world *world, uint32_t slot, uint32_t character);

/* Writes the values of whatever the entity was spawned from. A draw from a population depends only
 * on its seed and its number. */
void mien_apply_definition(mien_world *world, uint32_t slot);

/* As mien_write_constraints, but it also marks the leaves. */
double mien_author_constraints(mien_world *world, uint32_t slot, mien_constraint *constraints,
                               uint32_t count);

/* Copies a run of the blob's kept sets into world->constraints. */
void mien_load_keeps(mien_world *world, mien_span keeps);

#endif
