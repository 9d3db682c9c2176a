/* Drift is worked out only when a leaf is read. It starts from the value that was stored at the
 * slot's anchor time, and uses the parameters that were sampled then. So passing time costs nothing
 * until a parameter changes, either by a write or because a beat finds that a live sample
 * differs. */
#ifndef MIEN_DRIFT_H
#define MIEN_DRIFT_H

#include "worker.h"

/* Stores the present value of each drifting leaf, and moves the anchor to now. This and the next
 * take from 1 to MIEN_LANES slots of one store. */
void mien_settle(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* Settles, then samples the parameters that will hold from now on. */
void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* Collects slots so that they can be resampled together. Start one with a store and a count of
 * zero. */
typedef struct mien_resampler {
    mien_store *store;
    uint32_t count;
    uint32_t slots[MIEN_LANES];
} mien_resampler;

/* These add one slot, or all of an entity's ties. They do nothing for a store with no live
 * sample. */
void mien_resample_soon(mien_world *world, mien_resampler *batch, uint32_t slot);
void mien_resample_ties_soon(mien_world *world, mien_resampler *batch, uint32_t owner);

/* Resamples the slots that are still waiting. */
void mien_flush_resampler(mien_world *world, mien_resampler *batch);

/* Gives a bit for each lane of the frame's own group whose samples are out of date. It writes
 * nothing, so it can be part of thinking. */
uint64_t mien_outdated_lanes(mien_worker *worker, const mien_frame *frame);

#endif
