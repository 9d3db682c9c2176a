#include "layout.h"

#include "worker.h"

/* Beyond one for each level of nesting, so that a few subjects stay worked out side by side. */
enum { SPARE_GROUPS = 2 };

static void lay_out_group(mien_group *group, const mien_world *world, int is_used,
                          mien_arena *arena)
{
    uint32_t trait_count = is_used ? mien_count(world->view, MIEN_TRAITS) : 0;
    mien_memo *memos = MIEN_TAKE(arena, mien_memo, trait_count);
    mien_row *rows = MIEN_TAKE(arena, mien_row, trait_count);
    mien_lane *ends = MIEN_TAKE(arena, mien_lane, world->def.ties > 0 ? MIEN_LANES : 1);
    if (group) {
        group->memos = memos;
        group->rows = rows;
        group->ends = ends;
    }
}

static mien_worker *lay_out_worker(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    const mien_summary *summary = mien_summary_of(view);
    mien_worker measured;
    mien_worker *placed = MIEN_TAKE(arena, mien_worker, 1);
    mien_worker *worker = placed ? placed : &measured;
    worker->world = world;
    worker->view = view;
    lay_out_group(&worker->self, world, 1, arena);
    lay_out_group(&worker->pair, world, world->has_beats || mien_count(view, MIEN_EFFECTS), arena);
    worker->other_count = summary->nesting > 0 ? summary->nesting + SPARE_GROUPS : 0;
    worker->others = MIEN_TAKE(arena, mien_group, worker->other_count);
    for (uint32_t i = 0; i < worker->other_count; i++) {
        lay_out_group(placed ? &worker->others[i] : NULL, world, 1, arena);
    }
    uint64_t stack_depth = (uint64_t)summary->stack_depth * (summary->nesting + 1);
    worker->stack_rows = MIEN_TAKE(arena, mien_row, stack_depth);
    worker->stack = MIEN_TAKE(arena, const float *, stack_depth);
    worker->ones = MIEN_TAKE(arena, mien_row, 1);
    worker->spare = MIEN_TAKE(arena, mien_row, MIEN_SPARE_ROWS);
    worker->allowed = MIEN_TAKE(arena, mien_row, 1);
    worker->ranking = MIEN_TAKE(arena, mien_ranking, 1);
    worker->scores = MIEN_TAKE(arena, mien_row, summary->most_options + 1);
    worker->truths = MIEN_TAKE(arena, mien_truth,
                               mien_count(view, MIEN_GOALS) ? mien_count(view, MIEN_CRITERIA) : 0);
    worker->viewed =
        MIEN_TAKE(arena, uint32_t, (uint64_t)MIEN_CACHED_VIEWS * world->def.candidates);
    return placed;
}

static void lay_out_columns(mien_columns *columns, uint32_t width, uint64_t slots,
                            mien_arena *arena)
{
    columns->width = width;
    /* The extra row is the slack that a vector may read past the last slot. */
    columns->rows = MIEN_TAKE(arena, mien_row, (slots + MIEN_LANES - 1) / MIEN_LANES * width + 1);
}

static void lay_out_store(mien_world *world, uint32_t number, uint64_t slots, mien_arena *arena)
{
    mien_store *store = &world->stores[number];
    store->extent = mien_summary_of(world->view)->extents[number];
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
static void lay_out_space(mien_world *world, uint64_t slots, mien_arena *arena)
{
    const uint32_t least_side = 16;
    const uint32_t thing_scale = 4;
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
    world->sites = MIEN_TAKE(arena, mien_site, slots);
    uint64_t fed = world->def.senses == MIEN_SENSES_FED ? world->def.candidates : 0;
    world->fed = MIEN_TAKE(arena, mien_entity, slots * fed);
}

static void lay_out_minds(mien_world *world, uint64_t slots, mien_arena *arena)
{
    const mien_summary *summary = mien_summary_of(world->view);
    uint64_t minds = world->has_beats ? slots : 0;
    world->minds = MIEN_TAKE(arena, mien_mind, minds);
    world->alarms = MIEN_TAKE(arena, mien_alarm, minds);
    world->progress.intents = MIEN_TAKE(arena, mien_intent, minds);
    world->progress.jobs_done = MIEN_TAKE(arena, uint8_t, minds / MIEN_LANES + 1);
    world->cooldowns = MIEN_TAKE(arena, mien_time, slots * summary->cooldown_count);
    world->cursors = MIEN_TAKE(arena, uint8_t, slots * mien_count(world->view, MIEN_ROUTINES));
    world->triggers = MIEN_TAKE(arena, uint8_t, slots * summary->trigger_count);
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

static void lay_out_messages(mien_world *world, uint64_t slots, mien_arena *arena)
{
    /* One commit may run triggers, end three actions and start a fourth. No effect applies more
     * than four times in that, and none posts more than once. */
    const uint32_t most_repeats = 4;
    const uint32_t about_actions = 24;
    int has_events = mien_count(world->view, MIEN_EVENTS) > 0;
    world->write_capacity = most_writes(world);
    world->writes = MIEN_TAKE(arena, mien_write, world->write_capacity);
    world->outbox_reserve =
        most_repeats * world->write_capacity + about_actions + mien_count(world->view, MIEN_RULES);
    world->outbox.capacity =
        world->outbox_reserve + (has_events || world->write_capacity ? world->def.outbox : 0);
    world->notices = MIEN_TAKE(arena, mien_notice, world->outbox.capacity);
    world->queue.capacity = has_events ? world->def.queue : 0;
    world->events = MIEN_TAKE(arena, mien_pending, world->queue.capacity);
    world->progress.recipients = MIEN_TAKE(arena, mien_entity, has_events ? slots + 2 : 0);
}

void mien_lay_out(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    const mien_summary *summary = mien_summary_of(view);
    const mien_world_def *def = &world->def;
    uint64_t slots = (uint64_t)def->capacity + 1;
    world->nobody = def->capacity;
    world->has_beats = mien_count(view, MIEN_ACTIONS) > 0 || summary->trigger_count > 0;
    lay_out_store(world, MIEN_ENTITY_STORE, slots, arena);
    lay_out_store(world, MIEN_TIE_STORE, slots * def->ties, arena);
    lay_out_store(world, MIEN_WORLD_STORE, 1, arena);

    world->handles = MIEN_TAKE(arena, mien_entity, slots);
    world->slots = MIEN_TAKE(arena, mien_slot, slots);
    world->draws = MIEN_TAKE(arena, mien_draw, slots);
    world->awake = MIEN_TAKE(arena, uint64_t, slots / MIEN_LANES + 1);
    world->key_mask = power_of_two_from(2 * slots) - 1;
    world->key_table = MIEN_TAKE(arena, uint32_t, world->key_mask + 1);
    uint64_t held_width =
        summary->held_count + (uint64_t)summary->held_targeted_count * def->held_targets;
    world->held = MIEN_TAKE(arena, mien_held, slots * held_width);
    world->held_width = (size_t)held_width;
    world->ties = MIEN_TAKE(arena, mien_tie, slots * def->ties);
    world->memories = MIEN_TAKE(arena, mien_deed, slots * def->memories);
    lay_out_space(world, slots, arena);
    lay_out_minds(world, slots, arena);
    lay_out_messages(world, slots, arena);

    world->demands = MIEN_TAKE(arena, mien_demand, mien_count(view, MIEN_TRAITS));
    world->authored = MIEN_TAKE(arena, uint8_t, summary->leaf_count);
    world->saved_columns = MIEN_TAKE(arena, uint32_t, summary->leaf_count);
    mien_solver_lay_out(&world->solver, view, arena);
    world->workers = MIEN_TAKE(arena, mien_worker *, def->workers);
    for (uint32_t i = 0; i < def->workers; i++) {
        mien_worker *worker = lay_out_worker(world, arena);
        if (worker) {
            world->workers[i] = worker;
        }
    }
}
