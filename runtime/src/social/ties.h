/* Each entity's small table of ties. A tie is known by its slot in the store of ties. */
#ifndef MIEN_TIES_H
#define MIEN_TIES_H

#include "world/state.h"

static inline uint32_t mien_first_tie(const mien_world *world, uint32_t slot)
{
    return slot * world->def.ties;
}

/* MIEN_NONE if there is none. */
uint32_t mien_find_tie(const mien_world *world, uint32_t from, mien_key to);

/* Finds or makes a tie, and marks it as just changed. MIEN_NONE if there is no room. */
uint32_t mien_claim_tie(mien_world *world, uint32_t from, mien_key to);

/* With MIEN_NONE for a role, whether there is a tie at all. */
int mien_has_role(const mien_world *world, uint32_t from, mien_key to, uint32_t role);

/* Sets the role, and its inverse on the tie back. False, with no change, if there is no room. */
int mien_change_role(mien_world *world, mien_entity_ref from, mien_entity_ref to, uint32_t role,
                     int held);

#endif
