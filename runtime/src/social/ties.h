/* Each entity has a small table of ties to others. A tie is known by its slot in the store of
 * ties. */
#ifndef MIEN_TIES_H
#define MIEN_TIES_H

#include "world/state.h"

/* The tie from a slot to a key, or MIEN_NONE. */
uint32_t mien_find_tie(const mien_world *world, uint32_t from, mien_key to);

/* Finds or makes a tie, and marks it as just changed. MIEN_NONE if there is no room. */
uint32_t mien_claim_tie(mien_world *world, uint32_t from, mien_key to);

/* Whether the tie has a role. For a role of MIEN_NONE, whether there is a tie at all. */
int mien_has_role(const mien_world *world, uint32_t from, mien_key to, uint32_t role);

/* Grants or revokes a role, and its inverse on the tie back. If either has no room, this changes
 * nothing and gives false. */
int mien_change_role(mien_world *world, mien_entity_ref from, mien_entity_ref to, uint32_t role,
                     int held);

#endif
