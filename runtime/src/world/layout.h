/* Where everything goes in a world's memory. */
#ifndef MIEN_LAYOUT_H
#define MIEN_LAYOUT_H

#include "state.h"

/* Lays out everything that follows the world's own struct, whose view and def are filled in. The
 * arena's memory must be zeroed, or null to measure. */
void mien_lay_out(mien_world *world, mien_arena *arena);

/* Zeroes all that belongs to a slot but its leaves. */
void mien_clear_slot(mien_world *world, uint32_t slot);

/* Exchanges all that belongs to two slots, but nothing that points at them. */
void mien_swap_slots(mien_world *world, uint32_t one, uint32_t other);

#endif
