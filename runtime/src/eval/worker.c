/* Lays out workers, binds their groups, and moves rows between the groups and the stores. */
#include "worker.h"

#include "social/ties.h"
#include "world/keys.h"

#include <string.h>

/* ---- Layout --------------------------------------------------------------------------------- */

/* Each level of nesting needs one group. With these few more, a few subjects can stay cached. */
enum { SPARE_GROUPS = 3 };

static void lay_out_group(mien_group *group, mien_worker *worker, uint32_t trait_count,
                          mien_arena *arena)
{
    group->worker = worker;
    group->memos = MIEN_TAKE(arena, mien_memo, trait_count);
    group->rows = MIEN_TAKE(arena, mien_row, trait_count);
    group->ends = MIEN_TAKE(arena, mien_lane, worker->world->def.ties > 0 ? MIEN_LANES : 1);
}

/* clang-format off */
#define WORKER_FIELD(field) offsetof(mien_worker, field)
#define WORKER_ARRAY(pointer, count, width, extra) MIEN_ARRAY(mien_worker, pointer, count, width, extra)

/* A count or a width of 0 stands for one item. */
static const mien_array worker_arrays[] = {
    WORKER_ARRAY(others,        WORKER_FIELD(other_count),   0,                          0),
    WORKER_ARRAY(stack_rows,    WORKER_FIELD(level_count),   WORKER_FIELD(stack_depth),  0),
    WORKER_ARRAY(stack,         WORKER_FIELD(level_count),   WORKER_FIELD(stack_depth),  0),
    WORKER_ARRAY(open_traits,   WORKER_FIELD(level_count),   WORKER_FIELD(trait_levels), 0),
    WORKER_ARRAY(item_batches,  WORKER_FIELD(batch_count),   0,                          0),
    WORKER_ARRAY(scores,        WORKER_FIELD(option_count),  0,                          1),
    WORKER_ARRAY(features,      WORKER_FIELD(feature_count), 0,                          0),
    WORKER_ARRAY(policy_caches, WORKER_FIELD(cache_count),   0,                          0),
    WORKER_ARRAY(ones,          0,                           0,                          0),
    WORKER_ARRAY(allowed,       0,                           0,                          0),
    WORKER_ARRAY(ranking,       0,                           0,                          0),
    WORKER_ARRAY(spare,         0,                           0,        MIEN_SPARE_ROWS - 1),
};
/* clang-format on */

static uint32_t count_trait_levels(const mien_view *view)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        uint32_t level = mien_trait_at(view, i)->level;
        count = level < count ? count : level + 1;
    }
    return count;
}

mien_worker *mien_lay_out_worker(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    const mien_summary *summary = mien_summary_of(view);
    uint32_t lanes = world->slot_count < MIEN_LANES ? world->slot_count : (uint32_t)MIEN_LANES;

    mien_worker measured;
    mien_worker *placed = MIEN_TAKE(arena, mien_worker, 1);
    mien_worker *worker = placed ? placed : &measured;
    worker->world = world;
    worker->view = view;
    worker->other_count = summary->nesting > 0 ? summary->nesting + SPARE_GROUPS : 0;
    worker->level_count = summary->nesting + 1;
    worker->stack_depth = summary->stack_depth;
    worker->trait_levels = count_trait_levels(view);
    worker->batch_count = summary->nesting;
    worker->option_count = summary->most_options;
    worker->feature_count = mien_count(view, MIEN_INPUTS);
    worker->cache_count = mien_count(view, MIEN_POLICIES) > 0 ? lanes * MIEN_POLICY_CACHES : 0;
    MIEN_TAKE_ARRAYS(arena, worker, worker_arrays);

    uint32_t trait_count = mien_count(world->view, MIEN_TRAITS);
    int uses_pairs = world->has_beats || mien_count(world->view, MIEN_EFFECTS) > 0;
    lay_out_group(&worker->self, worker, trait_count, arena);
    lay_out_group(&worker->pair, worker, uses_pairs ? trait_count : 0, arena);
    for (uint32_t i = 0; i < worker->other_count; i++) {
        lay_out_group(placed ? &worker->others[i] : &measured.self, worker, trait_count, arena);
    }
    return placed;
}

/* ---- Binding -------------------------------------------------------------------------------- */

void mien_set_lane_by_key(const mien_world *world, mien_lane *lane, uint32_t self, mien_key target)
{
    mien_set_lane(world, lane, self, world->nobody);
    lane->target = mien_ref_by_key(world, target);
}

static void find_elapsed(const mien_world *world, mien_group *group)
{
    for (uint32_t lane = 0; lane < group->count; lane++) {
        mien_time anchor = group->store->anchors[group->slots[lane]];
        int has_passed = anchor < world->now;
        group->elapsed.lanes[lane] = has_passed ? mien_seconds_since(world, anchor) : 0;
        group->stale |= has_passed;
    }
}

static void finish_binding(mien_group *group, mien_store *store, uint32_t count)
{
    mien_worker *worker = group->worker;
    MIEN_ASSERT(count > 0 && count <= MIEN_LANES);
    if (MIEN_SHORTCUTS) {
        uint32_t first = group->slots[0];
        uint32_t differences = 0;
        for (uint32_t lane = 0; lane < count; lane++) {
            differences |= group->slots[lane] ^ (first + lane);
        }
        group->adjacent = differences == 0 && first % MIEN_LANES + count <= MIEN_LANES;
        group->upcoming = MIEN_NONE;
        group->owners = NULL;
    }
    group->store = store;
    group->count = count;
    group->kernels = mien_kernels_for(worker->world, count);
    group->binding = ++worker->serial;
    group->missing = 0;
    group->stale = 0;
    if (store->extent.drifts.count > 0) {
        find_elapsed(worker->world, group);
    }
}

void mien_bind(mien_group *group, mien_store *store, const uint32_t *slots, uint32_t count)
{
    const mien_world *world = group->worker->world;
    for (uint32_t lane = 0; lane < count; lane++) {
        group->slots[lane] = slots[lane];
        if (store->number == MIEN_TIE_STORE) {
            const mien_tie *tie = &world->ties[slots[lane]];
            mien_set_lane_by_key(world, &group->ends[lane], tie->owner, tie->to);
        }
    }
    finish_binding(group, store, count);
}

/* A run of adjacent slots gets a group to itself, if it is long enough to be worth one. */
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
    MIEN_ASSERT(count > 0 && worker->level == 0);
    mien_world *world = worker->world;
    mien_group *group = &worker->self;
    uint32_t most = count < MIEN_LANES ? count : (uint32_t)MIEN_LANES;
    for (uint32_t lane = 0; lane < most; lane++) {
        group->slots[lane] = mien_slot_of(world, entities[lane]);
    }
    uint32_t size = MIEN_SHORTCUTS ? next_group_size(group->slots, most) : most;
    finish_binding(group, &world->stores[MIEN_ENTITY_STORE], size);
    if (size < count) {
        mien_look_ahead(worker, entities[size]);
    }
}

void mien_bind_ends(mien_group *group, uint32_t count)
{
    mien_world *world = group->worker->world;
    uint64_t missing = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        uint32_t tie = mien_find_tie(world, group->ends[lane].self, group->ends[lane].target.key);
        if (tie == MIEN_NONE || !world->ties[tie].has_values) {
            tie = mien_no_tie(world);
        }
        if (tie == mien_no_tie(world) || world->ties[tie].flags & MIEN_TIE_WAITING) {
            missing |= UINT64_C(1) << lane;
        }
        group->slots[lane] = tie;
    }
    finish_binding(group, &world->stores[MIEN_TIE_STORE], count);
    group->missing = missing;
}

void mien_bind_one(mien_world *world, mien_store *store, uint32_t slot)
{
    mien_bind(&world->worker->self, store, &slot, 1);
}

void mien_bind_tie(mien_group *group, uint32_t owner, mien_key to)
{
    mien_set_lane_by_key(group->worker->world, group->ends, owner, to);
    mien_bind_ends(group, 1);
}

void mien_bind_owner(mien_group *group, uint32_t trait, uint32_t slot, mien_key other)
{
    mien_store *store = mien_store_of(group->worker->world, trait);
    if (store->number == MIEN_TIE_STORE) {
        mien_bind_tie(group, slot, other);
    } else {
        slot = store->number == MIEN_WORLD_STORE ? 0 : slot;
        mien_bind(group, store, &slot, 1);
    }
}

MIEN_OUT_OF_LINE void mien_open_lanes(mien_frame *frame, mien_worker *worker,
                                      const mien_lane *lanes, uint32_t count)
{
    frame->worker = worker;
    frame->count = count;
    frame->kernels = mien_kernels_for(worker->world, count);
    frame->own = NULL;
    frame->lanes = lanes;
    frame->serial = ++worker->serial;
    frame->needed = NULL;
}

void mien_open_group(mien_frame *frame, mien_group *own)
{
    mien_open_lanes(frame, own->worker, own->store->number == MIEN_TIE_STORE ? own->ends : NULL,
                    own->count);
    frame->own = own;
}

void mien_open_frame(mien_frame *frame, mien_group *own, const mien_lane *lanes, uint32_t count)
{
    for (uint32_t lane = 0; lane < count; lane++) {
        own->slots[lane] = lanes[lane].self;
    }
    finish_binding(own, &own->worker->world->stores[MIEN_ENTITY_STORE], count);
    mien_open_lanes(frame, own->worker, lanes, count);
    frame->own = own;
}

void mien_open_pair(mien_frame *frame, mien_group *own, uint32_t self, uint32_t target)
{
    mien_set_lane(own->worker->world, own->ends, self, target);
    mien_open_frame(frame, own, own->ends, 1);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* Expressions read a block's rows in an order that the processor cannot predict. But the next group
 * will read the same columns, so each row is prefetched one group ahead. */
const float *mien_fetch(const mien_group *group, const mien_columns *columns, uint32_t column,
                        mien_row *spare)
{
    if (!MIEN_SHORTCUTS || !group->adjacent) {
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
    if (MIEN_SHORTCUTS && group->adjacent && group->count > 1) {
        memmove(mien_cell(columns, column, group->slots[0]), row, group->count * sizeof *row);
        return;
    }
    for (uint32_t lane = 0; lane < group->count; lane++) {
        *mien_cell(columns, column, group->slots[lane]) = row[lane];
    }
}
