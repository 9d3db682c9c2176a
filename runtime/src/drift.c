#include "drift.h"

#include "vm.h"

#include <string.h>

void mien_settle(mien_world *world, uint32_t first_slot, uint32_t count)
{
    mien_group *group = &world->scratch.self;
    mien_bind_slots(world, group, first_slot, count);
    if (!group->stale) {
        return;
    }
    for (uint32_t i = 0; i < mien_count(&world->view, MIEN_DRIFTS); i++) {
        const mien_drift *drift = mien_drift_at(&world->view, i);
        mien_drift_row(world, group, drift, mien_cell(&world->values, drift->leaf, first_slot),
                       mien_cell(&world->residues, drift->leaf, first_slot));
    }
    for (uint32_t slot = first_slot; slot < first_slot + count; slot++) {
        world->anchors[slot] = world->now;
    }
}

void mien_resample(mien_world *world, uint32_t first_slot, uint32_t count)
{
    mien_group *group = &world->scratch.self;
    mien_bind_slots(world, group, first_slot, count);
    for (uint32_t i = 0; i < world->samples.width; i++) {
        const float *sampled = mien_run(world, group, *mien_sample_at(&world->view, i));
        memcpy(mien_cell(&world->samples, i, first_slot), sampled, count * sizeof *sampled);
    }
}
