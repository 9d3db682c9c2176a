/* Drift is worked out only when a leaf is read. It starts from the value that was stored at the
 * slot's anchor time, and uses the parameters that were sampled then. So passing time costs nothing
 * until a parameter changes.
 *
 * Samples are taken at once when something that they read is written, or an action moves on
 * (changes.c). Whatever changes gradually or far away is found on each beat. An entity that has
 * missed beats is *behind*, and catches up from its anchor (catch_up.h). */
#ifndef MIEN_DRIFT_H
#define MIEN_DRIFT_H

#include "worker.h"

/* ---- Sampling (drift.c) --------------------------------------------------------------------- */

/* Stores the present value of each drifting leaf, and moves the anchor on to now. This and the next
 * two take from 1 to MIEN_LANES slots of one store. */
void mien_settle(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* Takes those samples that have all of these MIEN_SAMPLE_ flags. They hold from the anchor on. */
void mien_take_samples(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count,
                       uint32_t flags);

/* Settles, then samples the parameters that will hold from now on. */
void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* One leaf that is in no store, and the parameters that it drifts by. */
typedef struct mien_lone_leaf {
    float value;
    float residue;
    float rest;
    float pace;
    float min;
    float max;
} mien_lone_leaf;

/* Changes `value` and `residue` just as a store's would change. `motion` is a mien_motion. */
void mien_drift_lone_leaf(const mien_world *world, mien_lone_leaf *leaf, uint32_t motion,
                          float seconds);

/* Resamples the world's own leaves, if they have a live sample. */
void mien_resample_world(mien_world *world);

/* Collects slots so that they can be resampled together. */
typedef struct mien_resampler {
    mien_store *store;
    uint32_t count;
    uint32_t slots[MIEN_LANES];
} mien_resampler;

static inline void mien_open_resampler(mien_world *world, mien_resampler *batch, uint32_t store)
{
    batch->store = &world->stores[store];
    batch->count = 0;
}

/* These add one slot, or all of an entity's ties. They do nothing for a store with no live
 * sample. */
void mien_resample_soon(mien_world *world, mien_resampler *batch, uint32_t slot);
void mien_resample_ties_soon(mien_world *world, mien_resampler *batch, uint32_t owner);

/* Resamples the slots that are still waiting. */
void mien_flush_resampler(mien_world *world, mien_resampler *batch);

/* Gives a bit for each lane of the frame's own group whose samples are out of date. It writes
 * nothing, so it can be part of thinking. */
uint64_t mien_outdated_lanes(mien_worker *worker, const mien_frame *frame);

/* Does what a beat does for up to MIEN_LANES awake entities: resamples those that are out of date,
 * and the ties of all. */
void mien_review_samples(mien_world *world, const uint32_t *slots, uint32_t count);

/* ---- What samples read (drift_inputs.c) ----------------------------------------------------- */

void mien_lay_out_drift(mien_world *world, mien_arena *arena);

/* Fills in each store's `inputs`, and the fixed parts of the world's mien_drift_state. */
void mien_find_drift_inputs(mien_world *world);

/* The MIEN_INPUT_ bits of entities and ties together. */
static inline uint32_t mien_entity_inputs(const mien_world *world)
{
    return world->stores[MIEN_ENTITY_STORE].inputs | world->stores[MIEN_TIE_STORE].inputs;
}

/* If not, an entity's samples change only when it is written to, so it is never behind. */
static inline int mien_can_fall_behind(const mien_world *world)
{
    return mien_entity_inputs(world) != 0 || world->drift.track_count > 0;
}

/* ---- Changes to what samples read (changes.c) ----------------------------------------------- */

/* What a write to a trait calls for. If it is not zero, call the next two around the write. The
 * flags of several writes to one slot may be combined. */
uint32_t mien_write_flags(mien_world *world, uint32_t trait);
void mien_before_write(mien_world *world, mien_store *store, uint32_t slot);
void mien_after_write(mien_world *world, mien_store *store, uint32_t slot, uint32_t flags);

/* Brings an entity and its ties up to now, and samples them afresh. */
void mien_resample_entity(mien_world *world, uint32_t slot);

/* Call this when an entity's action has entered a stage, or has ended. */
void mien_resample_action(mien_world *world, uint32_t slot);

/* Call this when an entity's roles or memories have changed. It may be `nobody`. */
void mien_resample_social(mien_world *world, uint32_t slot);

/* Call this when a stack has been added to a slot's statuses, or taken from them. */
void mien_resample_statuses(mien_world *world, uint32_t slot);

/* Call this before the clock moves on. Samples matter only as time passes, so a change that anyone
 * may read is dealt with here, once for all the writes of an instant. */
void mien_finish_instant(mien_world *world);

#endif
