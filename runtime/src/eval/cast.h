/* Giving a new entity its leaves. Each marks the leaves it gives a value in world->authored. */
#ifndef MIEN_CAST_H
#define MIEN_CAST_H

#include "world/state.h"

/* Lays a character's values, and those it inherits, over the slot's. */
void mien_cast_character(mien_world *world, uint32_t slot, uint32_t character);

/* Lays what the entity was spawned from over the slot's values. A draw from a population depends on
 * nothing but its seed and number. */
void mien_cast_entity(mien_world *world, uint32_t slot);

/* Makes demands hold over the slot's values, sorting them. Gives the furthest miss. */
double mien_cast_constraints(mien_world *world, uint32_t slot, mien_constraint *constraints,
                             uint32_t count);

/* Makes the ties that a character, which may be MIEN_NONE, has or inherits. */
void mien_cast_ties(mien_world *world, uint32_t slot, uint32_t character);

#endif
