#include "drift.h"

#include "ties.h"
#include "vm.h"

void mien_settle(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    mien_worker *worker = world->worker;
    mien_group *group = &worker->self;
    mien_bind(worker, group, store, slots, count);
    if (!group->stale) {
        return;
    }
    mien_span drifts = store->extent.drifts;
    for (uint32_t i = drifts.first; i < mien_span_end(drifts); i++) {
        const mien_drift *drift = mien_drift_at(world->view, i);
        uint32_t column = drift->leaf - store->extent.leaves.first;
        mien_drift_row(worker, group, drift, worker->spare[0].lanes, worker->spare[1].lanes);
        mien_put(group, &store->values, column, worker->spare[0].lanes);
        mien_put(group, &store->residues, column, worker->spare[1].lanes);
    }
    for (uint32_t lane = 0; lane < count; lane++) {
        store->anchors[slots[lane]] = world->now;
    }
}

void mien_resample(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    mien_worker *worker = world->worker;
    mien_settle(world, store, slots, count);
    mien_bind(worker, &worker->self, store, slots, count);
    mien_frame frame = mien_frame_of(worker, &worker->self);
    for (uint32_t i = 0; i < store->extent.samples.count; i++) {
        uint32_t program = mien_sample_at(world->view, store->extent.samples.first + i)->program;
        mien_put(&worker->self, &store->samples, i, mien_run(worker, &frame, program));
    }
}

void mien_resample_ties(mien_world *world, uint32_t slot)
{
    uint32_t first = mien_first_tie(world, slot);
    uint32_t end = first + world->def.ties;
    uint32_t ties[MIEN_LANES];
    uint32_t count = 0;
    for (uint32_t tie = first; tie < end; tie++) {
        if (world->ties[tie].has_values) {
            ties[count++] = tie;
        }
        if (count == MIEN_LANES || (count > 0 && tie + 1 == end)) {
            mien_resample(world, &world->stores[MIEN_TIE_STORE], ties, count);
            count = 0;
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
