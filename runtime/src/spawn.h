/* Slots being taken and given back. */
#ifndef MIEN_SPAWN_H
#define MIEN_SPAWN_H

#include "state.h"

enum { MIEN_LAST_GENERATION = (1 << (32 - MIEN_SLOT_BITS)) - 1 };

static inline int mien_is_full(const mien_world *world)
{
    return world->slots_used == world->def.capacity && world->free_count == 0;
}

/* Takes a slot from a world that is not full, and gives the handle that it will have. */
mien_entity mien_next_handle(mien_world *world);

/* Puts a dormant entity with no leaves yet in the handle's slot. It gets another key if this one is
 * zero or in use. */
void mien_occupy(mien_world *world, mien_entity handle, uint32_t character, mien_key key);
void mien_free_slot(mien_world *world, uint32_t slot);

/* Only records it: the grid and any action are the caller's to see to. */
void mien_note_pace(mien_world *world, uint32_t slot, uint32_t beats);

/* Makes a living entity what a character would be that is like `like` (an index, or MIEN_NONE) and
 * has these sets, so that an editor can try sets without compiling. Gives the furthest miss, and
 * leaves the result in the world's solver. */
double mien_recast(mien_world *world, mien_entity entity, uint32_t like, mien_demand *demands,
                   uint32_t count);

#endif
