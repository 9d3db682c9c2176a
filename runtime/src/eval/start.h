/* Finishes the values of a new entity, tie or world, where that takes expressions.
 *
 * A slot starts in three steps: mien_reset_leaves, then any authored values, and then
 * mien_start_leaves. */
#ifndef MIEN_START_H
#define MIEN_START_H

#include "world/state.h"

/* Runs the start expression of each leaf that was not authored, and takes the first samples. */
void mien_start_leaves(mien_world *world, mien_store *store, uint32_t slot);

/* The same, but it takes no samples. */
void mien_run_starts(mien_world *world, mien_store *store, uint32_t slot);

/* All three steps, for an entity that is being spawned. This one is in stand_ins.c. */
void mien_start_entity(mien_world *world, uint32_t slot, mien_constraint *sets, uint32_t set_count);

/* Stores the starts that a tie has been reading. It must come before any write to the tie. */
void mien_start_tie(mien_world *world, uint32_t tie);

/* Writes the sets that a tie is authored with. Its other leaves may have starts that read the other
 * end, which may not be there yet, or not have been given its values. So the tie is left waiting:
 * those leaves go on reading their starts afresh until it is written, or until time passes with
 * both ends known. Then the order of spawning does not matter. */
void mien_start_authored_tie(mien_world *world, uint32_t tie);

/* Whether a leaf of a waiting tie, or of mien_no_tie, reads its start afresh. */
int mien_reads_start(const mien_world *world, uint32_t tie, const mien_trait *leaf);

/* Call this before time passes. */
void mien_start_waiting_ties(mien_world *world);

#endif
