/* Working out expressions and traits for many lanes at once. */
#ifndef MIEN_VM_H
#define MIEN_VM_H

#include "worker.h"

/* rows.c. The trait is of the group's store. */
const float *mien_work_out(mien_worker *worker, mien_group *group, uint32_t index);

/* Where one drifting leaf has got to by now. `residue` may be null. */
void mien_drift_row(mien_worker *worker, const mien_group *group, const mien_drift *drift,
                    float *value, float *residue);

/* The row lasts until the group is bound again, and is worked out once a binding. */
MIEN_COMMON const float *mien_trait_row(mien_worker *worker, mien_group *group, uint32_t trait)
{
    mien_memo *memo = &group->memos[trait];
    if (memo->binding != group->binding) {
        memo->row = mien_work_out(worker, group, trait);
        memo->binding = group->binding;
    }
    return memo->row;
}

/* vm.c: fills in the world's `lone_traits`. */
void mien_find_lone_traits(mien_world *world);

/* The row lasts until the next program runs or the next trait is worked out. */
const float *mien_execute(mien_worker *worker, const mien_frame *frame, uint32_t program);

/* The same, with a short cut for the commonest program of all. */
MIEN_COMMON const float *mien_run(mien_worker *worker, const mien_frame *frame, uint32_t program)
{
    const mien_world *world = worker->world;
    uint32_t trait = world->lone_traits[program];
    if (trait != MIEN_NONE && frame->own &&
        frame->own->store == &world->stores[MIEN_ENTITY_STORE]) {
        return mien_trait_row(worker, frame->own, trait);
    }
    return mien_execute(worker, frame, program);
}

/* For the frame's first lane. A condition of MIEN_NONE holds. */
float mien_amount_of(mien_worker *worker, const mien_frame *frame, mien_amount amount);
int mien_holds(mien_worker *worker, const mien_frame *frame, uint32_t condition);

/* A bit for each lane in which a condition holds. */
uint64_t mien_lanes_where(mien_worker *worker, const mien_frame *frame, uint32_t condition);

#endif
