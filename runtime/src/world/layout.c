#include "layout.h"

#include "eval/worker.h"
#include "social/ties.h"
#include "traits/solve.h"

#include <string.h>

/* Beyond one for each level of nesting, so that a few subjects stay worked out side by side. */
enum { SPARE_GROUPS = 3 };

/* How many items an array has. find_widths and find_lengths give the numbers. */
enum {
    ONE,
    HELD,
    TIES,
    MEMORIES,
    FED,
    MINDS,
    RETRY_DELAYS,
    COOLDOWNS,
    ROUTINES,
    TRIGGERS,
    WIDTH_END, /* those before it are for one slot */
    BLOCKS = WIDTH_END,
    KEYS,
    WRITES,
    NOTICES,
    EVENTS,
    RECIPIENTS,
    TRAITS,
    LEAVES,
    PROGRAMS,
    WORKERS,
    OTHERS,
    STACK,
    SPARES,
    SCORES,
    TRUTHS,
    VIEWED,
    FEATURES,
    OPINIONS,
    LENGTH_END
};

/* A list of these ends with one whose items have no size. */
typedef struct array_plan {
    uint16_t pointer; /* its offset in the struct that owns the array */
    uint16_t item_size;
    uint8_t length;
} array_plan;

/* clang-format off */
#define ARRAY(owner, member, length) \
    {offsetof(mien_##owner, member), sizeof *((mien_##owner *)0)->member, length}

/* Each slot has its own items of these, which are zeroed for whoever moves in. */
static const array_plan slot_arrays[] = {
    ARRAY(world, handles, ONE),
    ARRAY(world, slots, ONE),
    ARRAY(world, draws, ONE),
    ARRAY(world, paces, ONE),
    ARRAY(world, sites, ONE),
    ARRAY(world, held, HELD),
    ARRAY(world, ties, TIES),
    ARRAY(world, memories, MEMORIES),
    ARRAY(world, fed, FED),
    ARRAY(world, minds, MINDS),
    ARRAY(world, retry_delays, RETRY_DELAYS),
    ARRAY(world, progress.places, MINDS),
    ARRAY(world, cooldowns, COOLDOWNS),
    ARRAY(world, cursors, ROUTINES),
    ARRAY(world, triggers, TRIGGERS),
    {0, 0, 0}
};

/* These have room for every slot, in an order of their own. */
static const array_plan crowd_arrays[] = {
    ARRAY(world, entries, ONE),
    ARRAY(world, vacancies, ONE),
    ARRAY(world, timers, MINDS),
    ARRAY(world, progress.thinkers, MINDS),
    ARRAY(world, progress.intents, MINDS),
    ARRAY(world, progress.turns, MINDS),
    {0, 0, 0}
};

static const array_plan world_arrays[] = {
    ARRAY(world, key_table, KEYS),
    ARRAY(world, progress.jobs, BLOCKS),
    ARRAY(world, progress.recipients, RECIPIENTS),
    ARRAY(world, writes, WRITES),
    ARRAY(world, notices, NOTICES),
    ARRAY(world, events, EVENTS),
    ARRAY(world, constraints, TRAITS),
    ARRAY(world, authored, LEAVES),
    ARRAY(world, saved_columns, LEAVES),
    ARRAY(world, lone_traits, PROGRAMS),
    ARRAY(world, workers, WORKERS),
    {0, 0, 0}
};

static const array_plan worker_arrays[] = {
    ARRAY(worker, others, OTHERS),
    ARRAY(worker, stack_rows, STACK),
    ARRAY(worker, stack, STACK),
    ARRAY(worker, ones, ONE),
    ARRAY(worker, spare, SPARES),
    ARRAY(worker, allowed, ONE),
    ARRAY(worker, ranking, ONE),
    ARRAY(worker, scores, SCORES),
    ARRAY(worker, truths, TRUTHS),
    ARRAY(worker, viewed, VIEWED),
    ARRAY(worker, features, FEATURES),
    ARRAY(worker, opinions, OPINIONS),
    {0, 0, 0}
};

static const array_plan group_arrays[] = {
    ARRAY(group, memos, TRAITS),
    ARRAY(group, rows, TRAITS),
    {0, 0, 0}
};
/* clang-format on */

static void lay_out_arrays(void *owner, const array_plan *arrays, const uint64_t *lengths,
                           uint64_t times, mien_arena *arena)
{
    for (const array_plan *at = arrays; at->item_size; at++) {
        void *items = mien_take(arena, lengths[at->length] * times, at->item_size);
        memcpy((uint8_t *)owner + at->pointer, &items, sizeof items);
    }
}

static void find_widths(const mien_world *world, uint64_t *widths)
{
    const mien_summary *summary = mien_summary_of(world->view);
    const mien_world_def *def = &world->def;
    widths[ONE] = 1;
    widths[HELD] = summary->held_count + (uint64_t)summary->held_targeted_count * def->held_targets;
    widths[TIES] = def->ties;
    widths[MEMORIES] = def->memories;
    widths[FED] = def->senses == MIEN_SENSES_FED ? def->candidates : 0;
    widths[MINDS] = (uint64_t)world->has_beats;
    widths[RETRY_DELAYS] = widths[MINDS] * MIEN_RETRY_DELAYS;
    widths[COOLDOWNS] = summary->cooldown_count;
    widths[ROUTINES] = mien_count(world->view, MIEN_ROUTINES);
    widths[TRIGGERS] = summary->trigger_count;
}

/* Gives one slot's items of an array, and how many bytes they take. */
static uint8_t *items_of(const mien_world *world, const array_plan *array, uint32_t slot,
                         size_t *size)
{
    uint64_t widths[WIDTH_END];
    find_widths(world, widths);
    uint8_t *items;
    memcpy(&items, (const uint8_t *)world + array->pointer, sizeof items);
    *size = (size_t)widths[array->length] * array->item_size;
    return items + slot * *size;
}

void mien_clear_slot(mien_world *world, uint32_t slot)
{
    for (const array_plan *at = slot_arrays; at->item_size; at++) {
        size_t size;
        uint8_t *items = items_of(world, at, slot, &size);
        memset(items, 0, size);
    }
}

static void swap_bytes(void *one, void *other, size_t size)
{
    for (size_t at = 0; at < size; at++) {
        uint8_t kept = ((uint8_t *)one)[at];
        ((uint8_t *)one)[at] = ((uint8_t *)other)[at];
        ((uint8_t *)other)[at] = kept;
    }
}

static void swap_cells(const mien_columns *columns, uint32_t one, uint32_t other)
{
    for (uint32_t column = 0; column < columns->width; column++) {
        float kept = *mien_cell(columns, column, one);
        *mien_cell(columns, column, one) = *mien_cell(columns, column, other);
        *mien_cell(columns, column, other) = kept;
    }
}

static void swap_leaves(const mien_store *store, uint32_t one, uint32_t other)
{
    swap_cells(&store->values, one, other);
    swap_cells(&store->residues, one, other);
    swap_cells(&store->samples, one, other);
    swap_bytes(&store->anchors[one], &store->anchors[other], sizeof *store->anchors);
}

void mien_swap_slots(mien_world *world, uint32_t one, uint32_t other)
{
    for (const array_plan *at = slot_arrays; at->item_size; at++) {
        size_t size;
        uint8_t *ones = items_of(world, at, one, &size);
        uint8_t *others = items_of(world, at, other, &size);
        swap_bytes(ones, others, size);
    }
    swap_leaves(&world->stores[MIEN_ENTITY_STORE], one, other);
    for (uint32_t i = 0; i < world->def.ties; i++) {
        swap_leaves(&world->stores[MIEN_TIE_STORE], mien_first_tie(world, one) + i,
                    mien_first_tie(world, other) + i);
    }
}

static void lay_out_group(mien_group *group, const uint64_t *lengths, int is_used,
                          mien_arena *arena)
{
    lay_out_arrays(group, group_arrays, lengths, (uint64_t)is_used, arena);
    group->ends = MIEN_TAKE(arena, mien_lane, lengths[TIES] > 0 ? MIEN_LANES : 1);
}

static mien_worker *lay_out_worker(mien_world *world, const uint64_t *lengths, mien_arena *arena)
{
    const mien_view *view = world->view;
    mien_worker measured;
    mien_worker *placed = MIEN_TAKE(arena, mien_worker, 1);
    mien_worker *worker = placed ? placed : &measured;
    worker->world = world;
    worker->view = view;
    worker->other_count = (uint32_t)lengths[OTHERS];
    lay_out_arrays(worker, worker_arrays, lengths, 1, arena);
    lay_out_group(&worker->self, lengths, 1, arena);
    lay_out_group(&worker->pair, lengths, world->has_beats || mien_count(view, MIEN_EFFECTS),
                  arena);
    for (uint32_t i = 0; i < worker->other_count; i++) {
        lay_out_group(placed ? &worker->others[i] : &measured.self, lengths, 1, arena);
    }
    return placed;
}

static void lay_out_columns(mien_columns *columns, uint32_t width, uint64_t slots,
                            mien_arena *arena)
{
    columns->width = width;
    /* The extra row is the slack that a vector may read past the last slot. */
    columns->rows = MIEN_TAKE(arena, mien_row, (slots + MIEN_LANES - 1) / MIEN_LANES * width + 1);
}

static void lay_out_store(mien_world *world, mien_store *store, uint64_t slots, mien_arena *arena)
{
    lay_out_columns(&store->values, store->extent.leaves.count, slots, arena);
    lay_out_columns(&store->residues, store->extent.leaves.count, slots, arena);
    lay_out_columns(&store->samples, store->extent.samples.count, slots, arena);
    store->anchors = MIEN_TAKE(arena, mien_time, slots);
    store->is_live = 0;
    for (uint32_t i = store->extent.samples.first; i < mien_span_end(store->extent.samples); i++) {
        store->is_live |= (mien_sample_at(world->view, i)->flags & MIEN_SAMPLE_LIVE) != 0;
    }
    world->has_beats |= store->is_live;
}

static uint32_t power_of_two_from(uint64_t least)
{
    uint32_t power = 1;
    while (power < least) {
        power *= 2;
    }
    return power;
}

/* Things are fewer and are sought from further off, so their cells are larger. */
static void lay_out_grids(mien_world *world, uint64_t slots, mien_arena *arena)
{
    const uint32_t least_side = 16;
    const uint32_t thing_scale = 2;
    uint32_t side = least_side;
    while ((uint64_t)side * side < slots / 2) {
        side *= 2;
    }
    for (uint32_t i = 0, scale = 1; i < 2; i++, scale *= thing_scale) {
        mien_grid *grid = &world->grids[i];
        grid->side = side / scale;
        grid->cells_per_unit = 1 / ((double)world->def.sight * scale);
        grid->heads = MIEN_TAKE(arena, uint32_t, (uint64_t)grid->side * grid->side + 1);
    }
}

/* As many as if every effect in the blob applied at once, to as many as it can. */
static uint32_t most_writes(const mien_world *world)
{
    const mien_world_def *def = &world->def;
    const uint32_t items[] = {1, def->ties, def->memories, 2 * def->candidates};
    const uint64_t enough = 1 << 20;
    uint64_t writes = 0;
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_EFFECTS); i++) {
        const mien_effect *effect = mien_effect_at(world->view, i);
        writes += (uint64_t)items[effect->each] * (effect->both ? 2 : 1);
    }
    return (uint32_t)(writes < enough ? writes : enough);
}

static void size_messages(mien_world *world)
{
    /* One commit may run triggers, end three actions and start a fourth. No effect applies more
     * than four times in that, and none posts more than once. */
    const uint32_t most_repeats = 4;
    const uint32_t about_actions = 24;
    int has_events = mien_count(world->view, MIEN_EVENTS) > 0;
    world->write_capacity = most_writes(world);
    world->outbox_reserve =
        most_repeats * world->write_capacity + about_actions + mien_count(world->view, MIEN_RULES);
    world->outbox.capacity =
        world->outbox_reserve + (has_events || world->write_capacity ? world->def.outbox : 0);
    world->queue.capacity = has_events ? world->def.queue : 0;
}

static void find_lengths(const mien_world *world, uint64_t slots, uint64_t *lengths)
{
    const mien_view *view = world->view;
    const mien_summary *summary = mien_summary_of(view);
    find_widths(world, lengths);
    lengths[BLOCKS] = slots / MIEN_LANES + 1;
    lengths[KEYS] = world->key_mask + 1;
    lengths[WRITES] = world->write_capacity;
    lengths[NOTICES] = world->outbox.capacity;
    lengths[EVENTS] = world->queue.capacity;
    lengths[RECIPIENTS] = world->queue.capacity ? slots + 2 : 0;
    lengths[TRAITS] = mien_count(view, MIEN_TRAITS);
    lengths[LEAVES] = summary->leaf_count;
    lengths[PROGRAMS] = mien_count(view, MIEN_PROGRAMS);
    lengths[WORKERS] = world->def.workers;
    lengths[OTHERS] = summary->nesting > 0 ? summary->nesting + SPARE_GROUPS : 0;
    lengths[STACK] = (uint64_t)summary->stack_depth * (summary->nesting + 1);
    lengths[SPARES] = MIEN_SPARE_ROWS;
    lengths[SCORES] = summary->most_options + 1;
    lengths[TRUTHS] = mien_count(view, MIEN_GOALS) ? mien_count(view, MIEN_CRITERIA) : 0;
    lengths[VIEWED] = (uint64_t)MIEN_CACHED_VIEWS * world->def.candidates;
    lengths[FEATURES] = mien_count(view, MIEN_INPUTS);
    uint64_t lanes = slots < MIEN_LANES ? slots : (uint64_t)MIEN_LANES;
    lengths[OPINIONS] = mien_count(view, MIEN_POLICIES) ? lanes * MIEN_OPINIONS : 0;
}

void mien_lay_out(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    const mien_world_def *def = &world->def;
    uint64_t slots = (uint64_t)def->capacity + 1;
    world->nobody = world->vacant.capacity = def->capacity;
    world->key_mask = power_of_two_from(2 * slots) - 1;
    world->has_beats =
        mien_count(view, MIEN_ACTIONS) > 0 || mien_summary_of(view)->trigger_count > 0;
    const uint64_t holders[MIEN_STORES] = {slots, slots * def->ties, 1};
    for (uint32_t i = 0; i < MIEN_STORES; i++) {
        world->stores[i].extent = mien_summary_of(view)->extents[i];
        lay_out_store(world, &world->stores[i], holders[i], arena);
    }
    lay_out_grids(world, slots, arena);
    size_messages(world);

    uint64_t lengths[LENGTH_END];
    find_lengths(world, slots, lengths);
    world->held_width = (size_t)lengths[HELD];
    lay_out_arrays(world, slot_arrays, lengths, slots, arena);
    lay_out_arrays(world, crowd_arrays, lengths, slots, arena);
    lay_out_arrays(world, world_arrays, lengths, 1, arena);
    mien_trait_graph graph = {mien_table_of(view, MIEN_TRAITS), mien_table_of(view, MIEN_TERMS)};
    world->solver = mien_lay_out_solver(&graph, mien_summary_of(view)->leaf_count, arena);
    for (uint32_t i = 0; i < def->workers; i++) {
        mien_worker *worker = lay_out_worker(world, lengths, arena);
        if (worker) {
            world->workers[i] = worker;
        }
    }
}
