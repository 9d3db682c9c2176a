/* Where a world's arrays go in its memory, and which parts of them belong to one slot. */
#ifndef MIEN_LAYOUT_H
#define MIEN_LAYOUT_H

#include "arena.h"
#include "state.h"

/* Sizes and places the arrays of a world whose `view` and `def` are filled in. The arena's memory
 * must be zeroed, or null to measure. The solver and the workers lay themselves out. */
void mien_lay_out_world(mien_world *world, mien_arena *arena);

/* Follows that, and fills in the fixed parts of its mien_drift_state and each store's `inputs`. */
void mien_lay_out_drift(mien_world *world, mien_arena *arena);

/* Zeroes the counts, lists and lookups that say what is in a world, ready for a save to fill it. */
void mien_empty_world(mien_world *world);

/* Zeroes everything that belongs to a slot, except its leaves and its lists of items. */
void mien_clear_slot(mien_world *world, uint32_t slot);

/* Exchanges the ties and the memories of two slots. */
void mien_swap_items(mien_world *world, uint32_t one, uint32_t other);

/* Exchanges everything that belongs to two slots. Whatever points at them is left as it is. */
void mien_swap_slots(mien_world *world, uint32_t one, uint32_t other);

#endif
