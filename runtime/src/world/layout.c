/* Lays out a world's arrays, and clears and swaps those that have items for each slot. */
#include "layout.h"

#include "grid.h"
#include "options.h"
#include "outbox.h"
#include "timers.h"

#include <string.h>

/* clang-format off */
#define WORLD_FIELD(field) offsetof(mien_world, field)
#define RECORDS_OF(tag) (WORLD_FIELD(sections.counts) + MIEN_##tag * sizeof(uint32_t))
#define WORLD_ARRAY(pointer, count, extra) MIEN_ARRAY(mien_world, pointer, count, 0, extra)
#define FOR_EACH_SLOT(pointer, width) MIEN_ARRAY(mien_world, pointer, WORLD_FIELD(slot_count), width, 0)
#define GRID_SIDE(grid) WORLD_FIELD(grids[grid].side)
#define GRID_HEADS(grid) MIEN_ARRAY(mien_world, grids[grid].heads, GRID_SIDE(grid), GRID_SIDE(grid), 1)

/* A slot's items in these are cleared and moved with it. A width of 0 stands for one item. */
static const mien_array slot_arrays[] = {
    FOR_EACH_SLOT(handles,                 0),
    FOR_EACH_SLOT(slots,                   0),
    FOR_EACH_SLOT(draws,                   0),
    FOR_EACH_SLOT(predecessors,            WORLD_FIELD(keeps_absentees)),
    FOR_EACH_SLOT(users,                   0),
    FOR_EACH_SLOT(seat_numbers,            WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(paces,                   0),
    FOR_EACH_SLOT(placements,              0),
    FOR_EACH_SLOT(held,                    WORLD_FIELD(held_width)),
    FOR_EACH_SLOT(fed,                     WORLD_FIELD(fed_width)),
    FOR_EACH_SLOT(minds,                   WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(retries,                 WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(baselines,               WORLD_FIELD(behaviour_count)),
    FOR_EACH_SLOT(picks,                   WORLD_FIELD(pick_width)),
    FOR_EACH_SLOT(progress.thinker_places, WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(drafts,                  WORLD_FIELD(has_goals)),
    FOR_EACH_SLOT(pursuits,                WORLD_FIELD(has_goals)),
    FOR_EACH_SLOT(cooldowns,               WORLD_FIELD(cooldown_width)),
    FOR_EACH_SLOT(cursors,                 RECORDS_OF(ROUTINES)),
    FOR_EACH_SLOT(triggers,                WORLD_FIELD(trigger_width)),
    FOR_EACH_SLOT(last_lines,              WORLD_FIELD(last_line_width)),
    FOR_EACH_SLOT(line_cooldowns,          RECORDS_OF(COOLDOWNS)),
};

/* The first of these have room for every slot, but are not indexed by one. */
static const mien_array world_arrays[] = {
    FOR_EACH_SLOT(entries,            0),
    FOR_EACH_SLOT(vacancies,          0),
    FOR_EACH_SLOT(timers,             WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(progress.thinkers,  WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(progress.intents,   WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(progress.turns,     WORLD_FIELD(has_beats)),
    FOR_EACH_SLOT(progress.baselines, WORLD_FIELD(behaviour_count)),
    WORLD_ARRAY(writes,              WORLD_FIELD(write_capacity),          0),
    WORLD_ARRAY(notices,             WORLD_FIELD(outbox.capacity),         0),
    WORLD_ARRAY(events,              WORLD_FIELD(queue.capacity),          0),
    WORLD_ARRAY(searches.waiting,    WORLD_FIELD(searches.queue.capacity), 0),
    WORLD_ARRAY(workers,             WORLD_FIELD(def.workers),             0),
    WORLD_ARRAY(constraints,         RECORDS_OF(TRAITS),                   0),
    WORLD_ARRAY(authored,            RECORDS_OF(TRAITS),                   0),
    WORLD_ARRAY(lone_traits,         RECORDS_OF(PROGRAMS),                 0),
    WORLD_ARRAY(drift.own_swings,    RECORDS_OF(SAMPLES),                  0),
    WORLD_ARRAY(ties,                WORLD_FIELD(tie_pool.capacity),       MIEN_POOL_SPARE),
    WORLD_ARRAY(stacks,              WORLD_FIELD(stack_pool.capacity),     MIEN_POOL_SPARE),
    WORLD_ARRAY(tie_pool.next,       WORLD_FIELD(tie_pool.capacity),       MIEN_POOL_SPARE),
    WORLD_ARRAY(memory_pool.next,    WORLD_FIELD(memory_pool.capacity),    MIEN_POOL_SPARE),
    WORLD_ARRAY(stack_pool.next,     WORLD_FIELD(stack_pool.capacity),     MIEN_POOL_SPARE),
    WORLD_ARRAY(tie_pool.winners,    WORLD_FIELD(tie_pool.slot_count),     0),
    WORLD_ARRAY(memory_pool.winners, WORLD_FIELD(memory_pool.slot_count),  0),
    WORLD_ARRAY(stack_pool.winners,  WORLD_FIELD(stack_pool.slot_count),   0),
};

/* The arrays that are zero in a world with nothing in it. */
static const mien_array emptied_arrays[] = {
    FOR_EACH_SLOT(seats, WORLD_FIELD(has_beats)),
    GRID_HEADS(MIEN_CHARACTER_GRID),
    GRID_HEADS(MIEN_THING_GRID),
    WORLD_ARRAY(key_table,         WORLD_FIELD(key_mask),               1),
    WORLD_ARRAY(tie_table,         WORLD_FIELD(tie_table_size),         0),
    WORLD_ARRAY(tie_pool.lists,    WORLD_FIELD(tie_pool.slot_count),    1),
    WORLD_ARRAY(memory_pool.lists, WORLD_FIELD(memory_pool.slot_count), 1),
    WORLD_ARRAY(stack_pool.lists,  WORLD_FIELD(stack_pool.slot_count),  1),
    WORLD_ARRAY(expiries,          WORLD_FIELD(expiry_count),           0),
    WORLD_ARRAY(speeches,          RECORDS_OF(LINES),                   0),
};

#define EMPTIED(field) {WORLD_FIELD(field), sizeof(((mien_world *)0)->field)}
#define EMPTIED_IN(pool, field) {WORLD_FIELD(pool) + offsetof(mien_pool, field), sizeof(((mien_pool *)0)->field)}
#define EMPTIED_POOL(pool) \
    EMPTIED_IN(pool, count), EMPTIED_IN(pool, used), EMPTIED_IN(pool, last_free), \
    EMPTIED_IN(pool, has_tree), EMPTIED_IN(pool, ranked_at)

/* And the fields that are. */
static const struct emptied_field {
    uint16_t offset;
    uint16_t size;
} emptied_fields[] = {
    EMPTIED(awake_count), EMPTIED(entity_count), EMPTIED(absentee_count), EMPTIED(vacant.count),
    EMPTIED(seats_used), EMPTIED(first_free_seat),
    EMPTIED_POOL(tie_pool), EMPTIED_POOL(memory_pool), EMPTIED_POOL(stack_pool),
    EMPTIED(pinned_ties), EMPTIED(unanswered_keys), EMPTIED(untold_losses),
    EMPTIED(timer_count), EMPTIED(queue.count), EMPTIED(outbox.count),
    EMPTIED(searches.queue.count), EMPTIED(searches.is_begun),
    EMPTIED(progress.phase), EMPTIED(progress.skip.is_under_way),
    EMPTIED(progress.thinker_count), EMPTIED(progress.recipient_count),
    EMPTIED(drift.next_due), EMPTIED(drift.cursor),
};

#define STORE_FIELD(field) offsetof(mien_store, field)
#define STORE_ROWS(rows, width) MIEN_ARRAY(mien_store, rows, STORE_FIELD(block_count), STORE_FIELD(width), 1)

/* A vector may read past the last slot, into the extra row. */
static const mien_array store_arrays[] = {
    STORE_ROWS(values.rows, values.width),
    STORE_ROWS(residues.rows, residues.width),
    STORE_ROWS(samples.rows, samples.width),
    MIEN_ARRAY(mien_store, anchors, STORE_FIELD(slot_count), 0, 0),
};
/* clang-format on */

enum { SLOT_ARRAYS = sizeof slot_arrays / sizeof *slot_arrays };

/* ---- The arrays of the slots ---------------------------------------------------------------- */

/* Random picks are counted for the choices up to the last that is random. */
static uint32_t count_picking_choices(const mien_view *view)
{
    uint32_t count = mien_count(view, MIEN_CHOICES);
    while (count > 0 && !(mien_choice_at(view, count - 1)->flags & MIEN_CHOICE_RANDOM)) {
        count--;
    }
    return count;
}

static uint32_t count_behaviours(const mien_view *view)
{
    return mien_count(view, MIEN_ACTIONS) + mien_count(view, MIEN_GOALS) +
           mien_count(view, MIEN_ROUTINES);
}

static void find_slot_widths(mien_world *world)
{
    const mien_view *view = world->view;
    const mien_summary *summary = mien_summary_of(view);
    const mien_world_def *def = &world->def;
    uint64_t held =
        summary->held_count + (uint64_t)summary->held_targeted_count * def->held_targets;
    world->held_width = held < UINT32_MAX ? (uint32_t)held : UINT32_MAX;
    world->fed_width = def->senses == MIEN_SENSES_FED ? def->candidates : 0;
    world->cooldown_width = summary->cooldown_count;
    world->pick_width = count_picking_choices(view);
    world->behaviour_count = count_behaviours(view);
    world->last_line_width =
        mien_count(view, MIEN_LINES) > 0 ? 1 + mien_count(view, MIEN_CHOICES) : 0;
}

void mien_clear_slot(mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(slot < world->nobody);
    for (const mien_array *array = slot_arrays; array < slot_arrays + SLOT_ARRAYS; array++) {
        size_t stride = (size_t)mien_array_stride(world, array);
        memset(mien_array_items(world, array) + slot * stride, 0, stride);
    }
}

static void swap_in_array(mien_world *world, const mien_array *array, uint32_t one, uint32_t other)
{
    size_t stride = (size_t)mien_array_stride(world, array);
    uint8_t *ones = mien_array_items(world, array) + one * stride;
    uint8_t *others = mien_array_items(world, array) + other * stride;
    for (size_t at = 0; at < stride; at++) {
        uint8_t kept = ones[at];
        ones[at] = others[at];
        others[at] = kept;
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
    mien_time kept = store->anchors[one];
    store->anchors[one] = store->anchors[other];
    store->anchors[other] = kept;
}

static void own_ties(mien_world *world, uint32_t slot)
{
    const mien_pool *pool = &world->tie_pool;
    for (uint32_t tie = mien_first_item(pool, slot); tie != MIEN_NONE; tie = pool->next[tie]) {
        world->ties[tie].owner = slot;
    }
}

void mien_swap_items(mien_world *world, uint32_t one, uint32_t other)
{
    mien_swap_lists(&world->memory_pool, one, other);
    mien_swap_lists(&world->tie_pool, one, other);
    own_ties(world, one);
    own_ties(world, other);
    mien_swap_lists(&world->stack_pool, one, other);
    mien_update_expiry(world, one);
    mien_update_expiry(world, other);
}

void mien_swap_slots(mien_world *world, uint32_t one, uint32_t other)
{
    MIEN_ASSERT(one < world->nobody && other < world->nobody);
    mien_swap_items(world, one, other);
    for (const mien_array *array = slot_arrays; array < slot_arrays + SLOT_ARRAYS; array++) {
        swap_in_array(world, array, one, other);
    }
    swap_leaves(&world->stores[MIEN_ENTITY_STORE], one, other);
}

/* ---- Everything else ------------------------------------------------------------------------ */

void mien_empty_world(mien_world *world)
{
    for (size_t i = 0; i < sizeof emptied_arrays / sizeof *emptied_arrays; i++) {
        const mien_array *array = &emptied_arrays[i];
        memset(mien_array_items(world, array), 0, (size_t)mien_array_size(world, array));
    }
    for (size_t i = 0; i < sizeof emptied_fields / sizeof *emptied_fields; i++) {
        memset((uint8_t *)world + emptied_fields[i].offset, 0, emptied_fields[i].size);
    }
}

static void lay_out_store(mien_world *world, uint32_t number, uint32_t slots, mien_arena *arena)
{
    mien_store *store = &world->stores[number];
    store->number = number;
    store->extent = mien_summary_of(world->view)->extents[number];
    store->slot_count = slots;
    store->block_count = (slots + MIEN_LANES - 1) / MIEN_LANES;
    store->values.width = store->residues.width = store->extent.leaves.count;
    store->samples.width = store->extent.samples.count;
    MIEN_TAKE_ARRAYS(arena, store, store_arrays);
    store->is_live = 0;
    for (uint32_t i = store->extent.samples.first; i < mien_span_end(store->extent.samples); i++) {
        store->is_live |= (mien_sample_at(world->view, i)->flags & MIEN_SAMPLE_LIVE) != 0;
    }
}

static uint32_t count_watches(const mien_view *view)
{
    uint32_t count = 0;
    while (count < mien_count(view, MIEN_STATUSES) &&
           mien_status_at(view, count)->condition != MIEN_NONE &&
           mien_status_at(view, count)->scope != MIEN_OF_TIES) {
        count++;
    }
    return mien_summary_of(view)->trigger_count + count;
}

/* Without actions, conditions to watch or live samples, a beat would have nothing to do. */
static int needs_beats(const mien_world *world)
{
    int needs = mien_count(world->view, MIEN_ACTIONS) > 0 || world->trigger_width > 0;
    for (uint32_t i = 0; i < MIEN_STORES; i++) {
        needs |= world->stores[i].is_live;
    }
    return needs;
}

/* Things are fewer than characters and are sought from further off, so their cells are larger. */
static void size_grids(mien_world *world)
{
    mien_grid *characters = &world->grids[MIEN_CHARACTER_GRID];
    mien_grid *things = &world->grids[MIEN_THING_GRID];
    uint32_t side = 16;
    while (side * side < (world->def.capacity + 1) / 2) {
        side *= 2;
    }
    characters->side = side;
    characters->cells_per_unit = 1.0 / world->def.sight;
    things->side = side / 2;
    things->cells_per_unit = characters->cells_per_unit / 2;
}

/* The table of keys is never more than half full. `nobody` has no key. */
static uint32_t count_key_places(const mien_world *world)
{
    uint32_t count = 1;
    while (count < 2 * world->nobody) {
        count *= 2;
    }
    return count;
}

static void size_pool(const mien_world *world, mien_pool *pool, uint32_t capacity)
{
    pool->capacity = capacity;
    pool->slot_count = capacity > 0 ? world->nobody : 0;
}

static void lay_out_pools(mien_world *world, mien_arena *arena)
{
    const mien_world_def *def = &world->def;
    size_pool(world, &world->tie_pool, mien_tie_capacity(world->view, def));
    size_pool(world, &world->memory_pool, def->capacity * def->memories);
    size_pool(world, &world->stack_pool, def->capacity * def->statuses);
    uint32_t ties = mien_pool_size(&world->tie_pool);
    world->tie_table_size = ties + ties / 2;
    world->expiry_count = 2 * world->stack_pool.slot_count + 2;

    int keeps_items = mien_count(world->view, MIEN_EVENTS) > 0 &&
                      mien_world_event(world, 0)->flags & MIEN_EVENT_KEEPS_ITEM;
    world->memory_size =
        keeps_items ? sizeof(mien_event_record) : offsetof(mien_event_record, item);
    /* A forged blob may read the item of the last memory, so there is room for that. */
    world->memories = MIEN_TAKE(arena, uint8_t,
                                (uint64_t)mien_pool_size(&world->memory_pool) * world->memory_size +
                                    sizeof(mien_key));
    world->absentee_weights =
        MIEN_TAKE(arena, float, mien_keeps_absentees(world) ? world->slot_count : 0);
}

/* How many notices a write posts that must not be folded into a count. */
static uint32_t notices_posted(const mien_world *world, const mien_effect *effect)
{
    if (effect->verb == MIEN_ADD || effect->verb == MIEN_ASSIGN) {
        return (world->def.notices & MIEN_POST_CHANGES) != 0;
    }
    if (effect->verb == MIEN_APPLY || effect->verb == MIEN_REMOVE) {
        return (world->def.notices & MIEN_POST_STATUSES) != 0;
    }
    return effect->verb == MIEN_SPEAK ? 3 : effect->verb == MIEN_EMIT || effect->verb == MIEN_TELL;
}

/* Enough for every effect in the blob to apply at once, each to the usual number of items. A few
 * may also apply to the longest list that is likely: a whole small pool, or a tie to everyone. */
static uint32_t most_writes(const mien_world *world, int counts_notices)
{
    const mien_world_def *def = &world->def;
    const uint32_t small_pool = 8192;
    const uint32_t usual[] = {1, def->ties, def->memories, MIEN_LANES};
    const uint32_t most[] = {0, world->tie_pool.capacity, world->memory_pool.capacity,
                             def->capacity < small_pool ? def->capacity : small_pool};
    const uint64_t enough = 1 << 22;
    uint32_t long_lists_left = 4;
    uint32_t longest = world->nobody > small_pool ? world->nobody : small_pool;
    uint64_t writes = 0;
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_EFFECTS); i++) {
        const mien_effect *effect = mien_effect_at(world->view, i);
        uint64_t each = counts_notices ? notices_posted(world, effect) : 1;
        writes += each * usual[effect->each] * (effect->both ? 2 : 1);
        if (each > 0 && most[effect->each] > 0 && long_lists_left > 0) {
            writes += each * (most[effect->each] < longest ? most[effect->each] : longest);
            long_lists_left--;
        }
    }
    return (uint32_t)(writes < enough ? writes : enough);
}

MIEN_OUT_OF_LINE static void lay_out_messages(mien_world *world, mien_arena *arena)
{
    /* One commit may run rules, end three actions and start a fourth. No effect applies more than
     * four times in all that. */
    const uint32_t most_repeats = 4;
    const uint32_t notices_about_actions = 24;
    const uint32_t for_losses_alone = 16;
    int has_events = mien_count(world->view, MIEN_EVENTS) > 0;
    world->write_capacity = most_writes(world, 0);
    world->outbox_reserve = most_repeats * most_writes(world, 1) + notices_about_actions +
                            mien_count(world->view, MIEN_RULES) +
                            mien_count(world->view, MIEN_STATUSES) + MIEN_ROOM_FOR_LOSSES;
    int has_notices = has_events || world->write_capacity || world->tie_pool.capacity ||
                      mien_count(world->view, MIEN_STATUSES);
    world->outbox_spare = mien_count(world->view, MIEN_ACTIONS) > 0 ? world->def.capacity : 0;
    world->outbox.capacity = world->outbox_reserve + world->outbox_spare +
                             (has_notices ? world->def.outbox : for_losses_alone);
    world->queue.capacity = has_events ? world->def.queue : 0;

    /* An event's actor and target are listed first, and may be found again among its witnesses. */
    world->progress.recipients =
        MIEN_TAKE(arena, mien_entity, has_events ? world->slot_count + 2 : 0);
}

void mien_lay_out_world(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    uint32_t leaf_count = mien_summary_of(view)->leaf_count;
    world->nobody = world->def.capacity + mien_spare_slots(view, &world->def);
    world->keeps_absentees = world->nobody > world->def.capacity;
    uint32_t slots = world->slot_count = world->nobody + 1;
    lay_out_store(world, MIEN_ENTITY_STORE, slots, arena);
    lay_out_pools(world, arena);
    lay_out_store(world, MIEN_TIE_STORE, mien_no_tie(world) + 1, arena);
    lay_out_store(world, MIEN_WORLD_STORE, 1, arena);
    world->trigger_width = count_watches(view);
    world->has_beats = needs_beats(world);
    world->has_goals = world->has_beats && mien_count(view, MIEN_GOALS) > 0;
    size_grids(world);
    find_slot_widths(world);
    world->key_mask = count_key_places(world) - 1;
    world->vacant.capacity = world->def.capacity;
    world->searches.queue.capacity = world->has_goals ? world->def.capacity : 0;
    lay_out_messages(world, arena);
    MIEN_TAKE_ARRAYS(arena, world, slot_arrays);
    MIEN_TAKE_ARRAYS(arena, world, world_arrays);
    MIEN_TAKE_ARRAYS(arena, world, emptied_arrays);
    world->tie_pool.slots = world->memory_pool.slots = world->stack_pool.slots = world->slots;
    world->progress.jobs = MIEN_TAKE(arena, mien_job, slots / MIEN_LANES + 1);
    world->saved_columns =
        MIEN_TAKE(arena, uint32_t, leaf_count + mien_count(world->view, MIEN_NAMED_VALUES));
}
