/* Handles being given out and taken back, and entities changing slots.
 *
 * The awake fill the first slots and the dormant the next, with no gaps. So thinking reads whole
 * blocks in place, however many sleep and in whatever order they came. The price is that anything
 * here may move an entity: what must outlast such a call holds a handle or a key, never a slot. */
#ifndef MIEN_SLOTS_H
#define MIEN_SLOTS_H

#include "state.h"

static inline int mien_is_full(const mien_world *world)
{
    return world->entity_count == world->def.capacity;
}

/* Takes an entry from a world that is not full, and gives the handle that it will have. */
mien_entity mien_next_handle(mien_world *world);

/* Gives the handle a dormant entity with no leaves yet, and gives its slot. It gets another key if
 * this one is zero or in use. */
uint32_t mien_occupy(mien_world *world, mien_entity handle, uint32_t character, mien_key key);

/* Gives the slot that it has afterwards. The grid and any action are the caller's to see to. */
uint32_t mien_note_pace(mien_world *world, uint32_t slot, uint32_t beats);

/* Takes a dormant entity out of the world. */
void mien_vacate(mien_world *world, uint32_t slot);

/* Queues the entry of a handle that is no longer alive for reuse. */
void mien_retire(mien_world *world, mien_entity handle);

#endif
