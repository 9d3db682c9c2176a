/* Weighs passing ties, and evicts the least significant. The first to go are those of absentees,
 * and the last those of the living that hold a status. */
#include "eviction.h"

#include "format/maths.h"
#include "social/absentees.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "vm.h"

/* Sums how far each leaf is from the start that it would read if the tie were gone, as a share of
 * its range. A very wide range is only a bound, and says nothing of the size of usual values. */
static double distance_from_start(mien_world *world, uint32_t tie)
{
    const double widest_range = 200;
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    mien_worker *worker = world->worker;
    mien_bind_one(world, store, tie);

    double distance = 0;
    mien_span leaves = store->extent.leaves;
    for (uint32_t index = leaves.first; index < mien_span_end(leaves); index++) {
        const mien_trait *leaf = mien_world_trait(world, index);
        float value = *mien_stored_row(&worker->self, index);
        float start = leaf->start_program == MIEN_NONE
                          ? leaf->start
                          : *mien_run_on(&worker->self, leaf->start_program);
        double from = mien_clamp(start, leaf->min, leaf->max);
        double range = mien_clamp((double)leaf->max - leaf->min, MIEN_MIN_MAGNITUDE, widest_range);
        distance += mien_clamp_unit(mien_abs(value - from) / range);
    }
    return distance;
}

static float weigh_tie(mien_world *world, uint32_t tie, uint32_t owner)
{
    const double least = 1e-9;
    const double absent_share = 1e-15;
    const double with_status = 1e31;
    const mien_tie *record = &world->ties[tie];
    double weight = least + (record->has_values ? distance_from_start(world, tie) : 0);
    if (!mien_is_present(world, owner)) {
        return (float)(weight * absent_share);
    }
    int has_status = mien_total_stacks(world, owner, record->to, MIEN_NONE).count > 0;
    return (float)(has_status ? with_status * (1 + weight) : weight);
}

static float tie_significance(mien_world *world, uint32_t tie, uint32_t owner)
{
    const uint32_t bits_dropped = 15;
    mien_tie *record = &world->ties[tie];
    if (record->flags & MIEN_TIE_PINNED) {
        return MIEN_PINNED;
    }
    if (record->significance == 0) {
        record->significance =
            (uint16_t)(mien_float_bits(weigh_tie(world, tie, owner)) >> bits_dropped);
    }
    return mien_float_from_bits((uint32_t)record->significance << bits_dropped);
}

void mien_trim_ties(mien_world *world)
{
    mien_pool *pool = &world->tie_pool;
    if (!mien_is_overfull(pool)) {
        return;
    }
    /* What happened to absentees while they were away may have taken the room of passing ties. */
    mien_make_room_to_pin(world, 0);
    if (mien_expire_ranks(world, pool)) {
        for (uint32_t tie = 0; tie < pool->used; tie++) {
            world->ties[tie].significance = 0;
        }
    }
    while (mien_is_overfull(pool)) {
        uint32_t owner = 0;
        mien_evict_tie(world, mien_least_item(world, pool, tie_significance, &owner));
    }
}
