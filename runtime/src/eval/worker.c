#include "worker.h"

#include "social/ties.h"
#include "world/keys.h"

#include <string.h>

static void find_elapsed(const mien_world *world, mien_group *group)
{
    for (uint32_t lane = 0; lane < group->count; lane++) {
        mien_time anchor = group->store->anchors[group->slots[lane]];
        int has_passed = anchor < world->now;
        group->elapsed.lanes[lane] = has_passed ? mien_seconds_since(world, anchor) : 0;
        group->stale |= has_passed;
    }
}

static void finish_binding(mien_worker *worker, mien_group *group, mien_store *store,
                           uint32_t count)
{
    uint32_t first = group->slots[0];
    uint32_t differences = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        differences |= group->slots[lane] ^ (first + lane);
    }
    group->adjacent = differences == 0 && first % MIEN_LANES + count <= MIEN_LANES;
    group->store = store;
    group->count = count;
    group->kernels = mien_kernels_for(worker->world, count);
    group->binding = ++worker->serial;
    group->upcoming = MIEN_NONE;
    group->owners = NULL;
    group->missing = 0;
    group->stale = 0;
    if (store->extent.drifts.count > 0) {
        find_elapsed(worker->world, group);
    }
}

void mien_bind(mien_worker *worker, mien_group *group, mien_store *store, const uint32_t *slots,
               uint32_t count)
{
    const mien_world *world = worker->world;
    for (uint32_t lane = 0; lane < count; lane++) {
        group->slots[lane] = slots[lane];
        if (store == &world->stores[MIEN_TIE_STORE]) {
            group->ends[lane] = mien_lane_of(world, slots[lane] / world->def.ties, world->nobody);
            group->ends[lane].target = mien_ref_by_key(world, world->ties[slots[lane]].to);
        }
    }
    finish_binding(worker, group, store, count);
}

static uint32_t next_group_size(const uint32_t *slots, uint32_t count)
{
    const uint32_t worth_a_group = 16;
    uint32_t left_in_block = MIEN_LANES - slots[0] % MIEN_LANES;
    uint32_t run = 1;
    while (run < count && slots[run] == slots[0] + run) {
        run++;
    }
    /* Stopping at the end of a block lines the next group up with the start of one. */
    if (run > left_in_block) {
        return left_in_block;
    }
    return run >= worth_a_group ? run : count;
}

void mien_bind_next(mien_worker *worker, const mien_entity *entities, uint32_t count)
{
    mien_world *world = worker->world;
    mien_group *group = &worker->self;
    uint32_t most = count < MIEN_LANES ? count : (uint32_t)MIEN_LANES;
    for (uint32_t lane = 0; lane < most; lane++) {
        group->slots[lane] = mien_slot_of(world, entities[lane]);
    }
    uint32_t size = next_group_size(group->slots, most);
    finish_binding(worker, group, &world->stores[MIEN_ENTITY_STORE], size);
    if (size < count) {
        mien_look_ahead(worker, entities[size]);
    }
}

void mien_bind_ends(mien_worker *worker, mien_group *group, uint32_t count)
{
    mien_world *world = worker->world;
    uint64_t missing = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        uint32_t tie = mien_find_tie(world, group->ends[lane].self, group->ends[lane].target.key);
        if (tie == MIEN_NONE || !world->ties[tie].has_values) {
            tie = mien_first_tie(world, world->nobody);
            missing |= UINT64_C(1) << lane;
        }
        group->slots[lane] = tie;
    }
    finish_binding(worker, group, &world->stores[MIEN_TIE_STORE], count);
    group->missing = missing;
}

mien_frame mien_frame_of(mien_worker *worker, mien_group *own)
{
    int is_ties = own->store == &worker->world->stores[MIEN_TIE_STORE];
    mien_frame frame = {own->count,       own->kernels, own, is_ties ? own->ends : NULL,
                        ++worker->serial, NULL};
    return frame;
}

mien_frame mien_open_frame(mien_worker *worker, mien_group *own, const mien_lane *lanes,
                           uint32_t count)
{
    if (own) {
        for (uint32_t lane = 0; lane < count; lane++) {
            own->slots[lane] = lanes[lane].self;
        }
        finish_binding(worker, own, &worker->world->stores[MIEN_ENTITY_STORE], count);
    }
    mien_frame frame = {count, mien_kernels_for(worker->world, count), own, lanes, ++worker->serial,
                        NULL};
    return frame;
}

mien_frame mien_open_pair(mien_worker *worker, mien_group *own, uint32_t self, uint32_t target)
{
    *own->ends = mien_lane_of(worker->world, self, target);
    return mien_open_frame(worker, own, own->ends, 1);
}

/* Content reads a block's rows in no order that the processor can foresee. But the next group will
 * read the same ones, so each is asked for a group ahead. */
const float *mien_fetch(const mien_group *group, const mien_columns *columns, uint32_t column,
                        mien_row *spare)
{
    if (!group->adjacent) {
        for (uint32_t lane = 0; lane < group->count; lane++) {
            spare->lanes[lane] = *mien_cell(columns, column, group->slots[lane]);
        }
        return spare->lanes;
    }
    if (group->upcoming != MIEN_NONE) {
        const char *row = (const char *)mien_cell(columns, column, group->upcoming);
        for (size_t at = 0; at < sizeof(mien_row); at += MIEN_CACHE_LINE) {
            mien_prefetch(row + at);
        }
    } else {
        mien_prefetch(mien_cell(columns, column, group->slots[0]));
    }
    return mien_cell(columns, column, group->slots[0]);
}

void mien_put(const mien_group *group, const mien_columns *columns, uint32_t column,
              const float *row)
{
    if (group->adjacent && group->count > 1) {
        memmove(mien_cell(columns, column, group->slots[0]), row, group->count * sizeof *row);
        return;
    }
    for (uint32_t lane = 0; lane < group->count; lane++) {
        *mien_cell(columns, column, group->slots[lane]) = row[lane];
    }
}
