/* Drift is worked out only when a leaf is read. It starts from the value that was stored at the
 * slot's anchor time, and uses the parameters that were sampled then. So passing time costs nothing
 * until a parameter changes.
 *
 * Samples are taken at once when something that they read is written, or an action moves on
 * (changes.c). Whatever changes gradually or far away is found on each beat. Those who have no
 * beats, being dormant or in a skip, are sampled once in each stride (stride.h). So nobody who is
 * in the world is ever behind its clock. */
#ifndef MIEN_DRIFT_H
#define MIEN_DRIFT_H

#include "worker.h"

/* ---- Sampling (drift.c) --------------------------------------------------------------------- */

/* Something that is done to from 1 to MIEN_LANES slots of one store. */
typedef void mien_drift_job(mien_world *world, mien_store *store, const uint32_t *slots,
                            uint32_t count);

/* Binds the worker's `self` to such slots. */
void mien_open_slots(mien_frame *frame, mien_world *world, mien_store *store, const uint32_t *slots,
                     uint32_t count);

/* Works out one of the samples of the frame's own store. Null if it lacks any of these flags. */
const float *mien_run_sample(const mien_frame *frame, uint32_t column, uint32_t flags);

/* Stores the present value of each drifting leaf, and moves the anchor on to now. */
void mien_settle(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* Takes those samples that have all of these MIEN_SAMPLE_ flags. They hold from the anchor on. */
void mien_take_samples(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count,
                       uint32_t flags);

/* Settles, then samples the parameters that will hold from now on. */
void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);

/* The same for only the live samples, which are all that can change with no write. It does nothing
 * if the store has none, or `count` is zero. */
void mien_refresh(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count);
void mien_refresh_world(mien_world *world);

/* Does a job for the ties of some entities, if ties have a live sample. */
void mien_visit_ties(mien_world *world, const uint32_t *owners, uint32_t count,
                     mien_drift_job *job);

/* These give a bit for each lane of the frame's own group whose samples are out of date, or in
 * which a watched condition has changed. They write nothing, so they can be part of thinking. */
uint64_t mien_outdated_lanes(const mien_frame *frame);
uint64_t mien_triggered_lanes(const mien_frame *frame);

/* The second of those, for from 1 to MIEN_LANES entities. */
uint64_t mien_find_triggered(mien_world *world, const uint32_t *slots, uint32_t count);

/* Refreshes those of some entities that have a bit in `lanes`, and the ties of all if the samples
 * of ties have any of these MIEN_INPUT_ bits. */
void mien_refresh_lanes(mien_world *world, const uint32_t *slots, uint32_t count, uint64_t lanes,
                        uint32_t inputs);

/* Does what a beat does for from 1 to MIEN_LANES awake entities: refreshes those that are out of
 * date, and the ties of all. */
void mien_review_samples(mien_world *world, const uint32_t *slots, uint32_t count);

/* ---- Changes to what samples and conditions read (changes.c) --------------------------------- */

/* What a write to a trait calls for. If it is not zero, call the next two around the write. The
 * flags of several writes to one slot may be combined. */
uint32_t mien_write_flags(mien_world *world, uint32_t trait);
void mien_before_write(mien_world *world, mien_store *store, uint32_t slot);
void mien_after_write(mien_world *world, mien_store *store, uint32_t slot, uint32_t flags);

/* Call this when something of an entity's that is not a trait has changed. `inputs` has the
 * MIEN_INPUT_ bits of whatever might read it. The slot may be `nobody`. */
void mien_note_change(mien_world *world, uint32_t slot, uint32_t inputs);

/* Call this when an entity's action has entered a stage, or has ended. */
void mien_note_action(mien_world *world, uint32_t slot);

/* Ends every stride, and has the awake check their samples before the clock moves on. */
void mien_end_all_strides(mien_world *world);

#endif
