/* Gives out handles and slots, and takes them back.
 *
 * The awake entities fill the first slots and the dormant ones the next, with no gaps. So thinking
 * can read whole blocks in place, however many are dormant. Absentees fill the last slots. The
 * price is that any function here may move an entity to another slot: whatever must outlast such a
 * call holds a handle or a key.
 *
 * Moving must not change when an entity has its beat, so that goes by its seat, which it keeps for
 * as long as it is awake. Whoever has a seat below `awake_count` is in the slot of the same number,
 * so those who think together still lie together. */
#ifndef MIEN_SLOTS_H
#define MIEN_SLOTS_H

#include "state.h"

static inline int mien_is_full(const mien_world *world)
{
    return world->entity_count == world->def.capacity;
}

/* Takes a free entry, and gives its new handle. The world must not be full. */
mien_entity mien_next_handle(mien_world *world);

/* Makes a dormant entity for the handle, and gives its slot. Its leaves are not yet set. If the key
 * is zero or in use, the entity is given another. If an absentee has the key, the entity takes its
 * place and its ties. Otherwise a slot must be free. */
uint32_t mien_occupy(mien_world *world, mien_entity handle, uint32_t character, mien_key key);

/* Sets how often an entity thinks, and gives the slot that it has afterwards. The caller must then
 * update the grid, and end the action of one that has become dormant. */
uint32_t mien_change_pace(mien_world *world, uint32_t slot, uint32_t beats);

/* Takes a dormant entity with no memories out of the world. Gives its slot as an absentee, or
 * `nobody` if the world keeps none. */
uint32_t mien_vacate(mien_world *world, uint32_t slot);

/* Makes an absentee, whose leaves are not yet set. A slot must be free, and the key unused. */
uint32_t mien_occupy_absent(mien_world *world, uint32_t character, mien_key key);

/* Frees an absentee's slot. The first absentee moves into it, and its ties to the slot so freed. */
void mien_free_absent_slot(mien_world *world, uint32_t slot);

/* Marks a handle as dead, and queues its entry to be used again. */
void mien_free_entry(mien_world *world, mien_entity handle);

#endif
