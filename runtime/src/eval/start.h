/* Finishes the values of a new entity, tie or world, where that takes expressions.
 *
 * A slot starts in three steps: mien_reset_leaves, then any authored values, and then
 * mien_start_leaves. */
#ifndef MIEN_START_H
#define MIEN_START_H

#include "world/state.h"

/* Runs the start expression of each leaf that was not authored, and takes the first samples. */
void mien_start_leaves(mien_world *world, mien_store *store, uint32_t slot);

/* Stores the starts that a tie has been reading, unless it has values of its own already. */
void mien_start_tie(mien_world *world, uint32_t tie);

/* Gives an entity the ties that a character has or inherits. The character may be MIEN_NONE. */
void mien_start_authored_ties(mien_world *world, uint32_t slot, uint32_t character);

#endif
