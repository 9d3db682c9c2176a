/* Settles drifting leaves, and samples the parameters that they drift by. */
#include "drift.h"

#include "history.h"
#include "social/ties.h"
#include "vm.h"

/* Most of one character's leaves are at rest, and checking that is far quicker than working out
 * their drift. */
static int is_at_rest(const mien_store *store, const mien_drift *drift, uint32_t column,
                      uint32_t slot)
{
    return drift->motion != MIEN_RATE && drift->rest.sample == MIEN_NONE &&
           *mien_cell(&store->values, column, slot) == drift->rest.constant &&
           *mien_cell(&store->residues, column, slot) == 0;
}

void mien_settle(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    mien_worker *worker = world->worker;
    mien_group *group = &worker->self;
    mien_bind(worker, group, store, slots, count);
    for (uint32_t lane = 0; lane < count; lane++) {
        mien_time *anchor = &store->anchors[slots[lane]];
        *anchor = *anchor < world->now ? world->now : *anchor;
    }
    if (!group->stale) {
        return;
    }
    mien_span drifts = store->extent.drifts;
    for (uint32_t i = drifts.first; i < mien_span_end(drifts); i++) {
        uint32_t column = mien_drift_at(world->view, i)->leaf - store->extent.leaves.first;
        mien_prefetch(mien_cell(&store->values, column, *slots));
        mien_prefetch(mien_cell(&store->residues, column, *slots));
    }
    for (uint32_t i = drifts.first; i < mien_span_end(drifts); i++) {
        const mien_drift *drift = mien_drift_at(world->view, i);
        uint32_t column = drift->leaf - store->extent.leaves.first;
        if (MIEN_SHORTCUTS && count == 1 && is_at_rest(store, drift, column, *slots)) {
            continue;
        }
        mien_drift_row(worker, group, drift, worker->spare[0].lanes, worker->spare[1].lanes);
        mien_put(group, &store->values, column, worker->spare[0].lanes);
        mien_put(group, &store->residues, column, worker->spare[1].lanes);
    }
}

void mien_take_samples(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count,
                       uint32_t flags)
{
    mien_worker *worker = world->worker;
    mien_bind(worker, &worker->self, store, slots, count);
    mien_frame frame = mien_frame_of(worker, &worker->self);
    for (uint32_t i = 0; i < store->extent.samples.count; i++) {
        const mien_sample *sample = mien_sample_at(world->view, store->extent.samples.first + i);
        if ((sample->flags & flags) == flags) {
            mien_put(&worker->self, &store->samples, i, mien_run(worker, &frame, sample->program));
        }
    }
}

void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    mien_settle(world, store, slots, count);
    mien_take_samples(world, store, slots, count, 0);
}

void mien_drift_lone_leaf(const mien_world *world, mien_lone_leaf *leaf, uint32_t motion,
                          float seconds)
{
    /* The kernel may run on to the end of a vector. */
    enum { VALUE, RESIDUE, REST, PACE, ELAPSED, ROWS, WIDEST_VECTOR = 16 };
    float cells[ROWS][WIDEST_VECTOR] = {
        {leaf->value}, {leaf->residue}, {leaf->rest}, {leaf->pace}, {seconds}};
    mien_drift_rows rows = {cells[VALUE],   cells[RESIDUE], cells[REST],   cells[PACE],
                            cells[ELAPSED], cells[VALUE],   cells[RESIDUE]};
    world->scalar.drift(&rows, motion, leaf->min, leaf->max, 1);
    leaf->value = *cells[VALUE];
    leaf->residue = *cells[RESIDUE];
}

void mien_resample_world(mien_world *world)
{
    const uint32_t only_slot = 0;
    if (world->stores[MIEN_WORLD_STORE].is_live) {
        mien_resample(world, &world->stores[MIEN_WORLD_STORE], &only_slot, 1);
        mien_record_history(world, 0);
    }
}

void mien_flush_resampler(mien_world *world, mien_resampler *batch)
{
    if (batch->count > 0) {
        mien_resample(world, batch->store, batch->slots, batch->count);
        batch->count = 0;
    }
}

void mien_resample_soon(mien_world *world, mien_resampler *batch, uint32_t slot)
{
    MIEN_ASSERT(batch->count < MIEN_LANES);
    if (batch->store->is_live) {
        batch->slots[batch->count++] = slot;
    }
    if (batch->count == MIEN_LANES) {
        mien_flush_resampler(world, batch);
    }
}

void mien_resample_ties_soon(mien_world *world, mien_resampler *batch, uint32_t owner)
{
    for (uint32_t tie = batch->store->is_live ? mien_first_tie_of(world, owner) : MIEN_NONE;
         tie != MIEN_NONE; tie = mien_next_tie(world, tie)) {
        if (world->ties[tie].has_values) {
            mien_resample_soon(world, batch, tie);
        }
    }
}

uint64_t mien_outdated_lanes(mien_worker *worker, const mien_frame *frame)
{
    const mien_store *store = frame->own->store;
    uint64_t outdated = 0;
    for (uint32_t i = 0; store->is_live && i < store->extent.samples.count; i++) {
        const mien_sample *sample = mien_sample_at(worker->view, store->extent.samples.first + i);
        if (!(sample->flags & MIEN_SAMPLE_LIVE)) {
            continue;
        }
        const float *fresh = mien_run(worker, frame, sample->program);
        const float *kept = mien_fetch(frame->own, &store->samples, i, &worker->spare[0]);
        for (uint32_t lane = 0; lane < frame->count; lane++) {
            outdated |= (uint64_t)(fresh[lane] != kept[lane]) << lane;
        }
    }
    return outdated;
}

void mien_review_samples(mien_world *world, const uint32_t *slots, uint32_t count)
{
    mien_worker *worker = world->worker;
    mien_resampler entities;
    mien_open_resampler(world, &entities, MIEN_ENTITY_STORE);
    mien_resampler ties;
    mien_open_resampler(world, &ties, MIEN_TIE_STORE);
    mien_bind(worker, &worker->self, entities.store, slots, count);
    mien_frame frame = mien_frame_of(worker, &worker->self);
    uint64_t outdated = mien_outdated_lanes(worker, &frame);
    for (uint32_t lane = 0; lane < count; lane++) {
        if (outdated >> lane & 1) {
            mien_resample_soon(world, &entities, slots[lane]);
        }
        mien_resample_ties_soon(world, &ties, slots[lane]);
    }
    mien_flush_resampler(world, &entities);
    mien_flush_resampler(world, &ties);
}
