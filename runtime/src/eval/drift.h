/* Drift is worked out when a leaf is read, from what was stored at the slot's anchor time and the
 * parameters sampled then. So time costs nothing until a parameter changes: at a write, or at a
 * beat that finds a live sample to be different.
 *
 * The first two take up to MIEN_LANES slots of one store. */
#ifndef MIEN_DRIFT_H
#define MIEN_DRIFT_H

#include "worker.h"

/* Stores where each drifting leaf has got to, and moves the anchor to now. */
void mien_settle(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* Settles, then samples the parameters that will hold from now on. */
void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* Slots waiting to be resampled together. Start it with a store and no count. */
typedef struct mien_resampler {
    mien_store *store;
    uint32_t count;
    uint32_t slots[MIEN_LANES];
} mien_resampler;

/* Adds a slot, or with MIEN_NONE finishes. Does nothing for a store with no live sample. */
void mien_resample_soon(mien_world *world, mien_resampler *batch, uint32_t slot);
void mien_resample_ties_soon(mien_world *world, mien_resampler *batch, uint32_t owner);

/* A bit for each lane of the frame's own group whose samples are out of date. Only reads. */
uint64_t mien_outdated_lanes(mien_worker *worker, const mien_frame *frame);

#endif
