/* Settles drifting leaves, and samples the parameters that they drift by. */
#include "drift.h"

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
    mien_bind(group, store, slots, count);
    for (uint32_t lane = 0; lane < count; lane++) {
        mien_time *anchor = &store->anchors[slots[lane]];
        *anchor = *anchor < world->now ? world->now : *anchor;
    }
    if (!group->stale) {
        return;
    }
    mien_span drifts = store->extent.drifts;
    for (uint32_t i = drifts.first; MIEN_SHORTCUTS && i < mien_span_end(drifts); i++) {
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
        mien_drift_row(group, drift, worker->spare[0].lanes, worker->spare[1].lanes);
        mien_put(group, &store->values, column, worker->spare[0].lanes);
        mien_put(group, &store->residues, column, worker->spare[1].lanes);
    }
}

void mien_open_slots(mien_frame *frame, mien_world *world, mien_store *store, const uint32_t *slots,
                     uint32_t count)
{
    mien_worker *worker = world->worker;
    mien_bind(&worker->self, store, slots, count);
    mien_open_group(frame, &worker->self);
}

const float *mien_run_sample(const mien_frame *frame, uint32_t column, uint32_t flags)
{
    const mien_sample *sample =
        mien_sample_at(frame->worker->view, frame->own->store->extent.samples.first + column);
    return (sample->flags & flags) == flags ? mien_run(frame, sample->program) : NULL;
}

void mien_take_samples(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count,
                       uint32_t flags)
{
    mien_frame frame;
    mien_open_slots(&frame, world, store, slots, count);
    for (uint32_t i = 0; i < store->samples.width; i++) {
        const float *fresh = mien_run_sample(&frame, i, flags);
        if (fresh) {
            mien_put(frame.own, &store->samples, i, fresh);
        }
    }
}

void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    mien_settle(world, store, slots, count);
    mien_take_samples(world, store, slots, count, 0);
}

void mien_refresh(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    if (store->is_live && count > 0) {
        mien_settle(world, store, slots, count);
        mien_take_samples(world, store, slots, count, MIEN_SAMPLE_LIVE);
    }
}

void mien_refresh_world(mien_world *world)
{
    const uint32_t only_slot = 0;
    mien_refresh(world, &world->stores[MIEN_WORLD_STORE], &only_slot, 1);
}

void mien_visit_ties(mien_world *world, const uint32_t *owners, uint32_t count, mien_drift_job *job)
{
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    uint32_t ties[MIEN_LANES];
    uint32_t found = 0;
    for (uint32_t i = 0; store->is_live && i < count; i++) {
        for (uint32_t tie = mien_first_tie_of(world, owners[i]); tie != MIEN_NONE;
             tie = mien_next_tie(world, tie)) {
            if (world->ties[tie].has_values) {
                ties[found++] = tie;
            }
            if (found == MIEN_LANES) {
                job(world, store, ties, found);
                found = 0;
            }
        }
    }
    if (found > 0) {
        job(world, store, ties, found);
    }
}

uint64_t mien_outdated_lanes(const mien_frame *frame)
{
    const mien_store *store = frame->own->store;
    uint64_t outdated = 0;
    for (uint32_t i = 0; i < store->samples.width; i++) {
        const float *fresh = mien_run_sample(frame, i, MIEN_SAMPLE_LIVE);
        if (!fresh) {
            continue;
        }
        const float *kept = mien_fetch(frame->own, &store->samples, i, &frame->worker->spare[0]);
        for (uint32_t lane = 0; lane < frame->count; lane++) {
            outdated |= (uint64_t)(fresh[lane] != kept[lane]) << lane;
        }
    }
    return outdated;
}

uint64_t mien_triggered_lanes(const mien_frame *frame)
{
    mien_worker *worker = frame->worker;
    const mien_world *world = worker->world;
    uint64_t changed = 0;
    for (uint32_t i = 0; i < world->trigger_width; i++) {
        mien_watch watch = mien_watch_at(worker->view, i);
        const float *holds = mien_run(frame, watch.condition);
        for (uint32_t lane = 0; lane < frame->count; lane++) {
            uint32_t slot = frame->own->slots[lane];
            if ((holds[lane] != 0) != *mien_trigger_of(world, slot, i) &&
                world->slots[slot].sort == watch.sort) {
                changed |= UINT64_C(1) << lane;
            }
        }
    }
    return changed;
}

uint64_t mien_find_triggered(mien_world *world, const uint32_t *slots, uint32_t count)
{
    if (world->trigger_width == 0) {
        return 0;
    }
    mien_frame frame;
    mien_open_slots(&frame, world, &world->stores[MIEN_ENTITY_STORE], slots, count);
    return mien_triggered_lanes(&frame);
}

void mien_refresh_lanes(mien_world *world, const uint32_t *slots, uint32_t count, uint64_t lanes,
                        uint32_t inputs)
{
    uint32_t outdated[MIEN_LANES];
    uint32_t found = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        if (lanes >> lane & 1 && slots[lane] != world->nobody) {
            outdated[found++] = slots[lane];
        }
    }
    mien_refresh(world, &world->stores[MIEN_ENTITY_STORE], outdated, found);
    if (world->stores[MIEN_TIE_STORE].inputs & inputs) {
        mien_visit_ties(world, slots, count, mien_refresh);
    }
}

void mien_review_samples(mien_world *world, const uint32_t *slots, uint32_t count)
{
    mien_frame frame;
    mien_open_slots(&frame, world, &world->stores[MIEN_ENTITY_STORE], slots, count);
    mien_refresh_lanes(world, slots, count, mien_outdated_lanes(&frame), UINT32_MAX);
}
