/* Entities coming and going. */
#include "spawn.h"

#include "cast.h"
#include "drift.h"
#include "maths.h"

enum { LAST_GENERATION = (1 << (32 - MIEN_SLOT_BITS)) - 1, MAX_REST_PASSES = 64 };

/* Fresh slots go first, then the one free for longest, so a stale handle stays stale for as long as
 * it can. */
static uint32_t take_slot(mien_world *world)
{
    if (world->slots_used < world->capacity) {
        return world->slots_used++;
    }
    uint32_t slot = world->free_first;
    world->free_first = world->slots[slot].next_free;
    world->free_count--;
    return slot;
}

static mien_entity occupy_slot(mien_world *world, uint32_t slot, uint64_t key)
{
    mien_slot *record = &world->slots[slot];
    uint32_t generation = (uint32_t)record->generation % LAST_GENERATION + 1;
    record->generation = generation & LAST_GENERATION;
    record->picks_made = 0;
    world->spawn_count++;
    record->key = key ? key : mien_mix(0, world->spawn_count);
    world->anchors[slot] = world->now;
    memset(world->held + slot * world->held_width, 0, world->held_width * sizeof *world->held);
    world->handles[slot] = generation << MIEN_SLOT_BITS | slot;
    return world->handles[slot];
}

static void start_leaves(mien_world *world, uint32_t slot)
{
    for (uint32_t leaf = 0; leaf < world->values.width; leaf++) {
        mien_store_leaf(world, slot, leaf, mien_widen(mien_trait_at(&world->view, leaf)->start));
        world->scratch.authored[leaf] = 0;
    }
}

/* Moves the leaves with start="rest" there, unless the character gave them a value. Gives whether
 * any was somewhere else. */
static int move_to_rest(mien_world *world, uint32_t slot)
{
    int moved = 0;
    for (uint32_t i = 0; i < mien_count(&world->view, MIEN_DRIFTS); i++) {
        const mien_drift *drift = mien_drift_at(&world->view, i);
        if (drift->flags & MIEN_DRIFT_STARTS_AT_REST && drift->rest.sample != MIEN_NONE &&
            !world->scratch.authored[drift->leaf]) {
            float before = *mien_cell(&world->values, drift->leaf, slot);
            float rest = *mien_cell(&world->samples, drift->rest.sample, slot);
            mien_store_leaf(world, slot, drift->leaf, rest);
            moved |= *mien_cell(&world->values, drift->leaf, slot) != before;
        }
    }
    return moved;
}

/* One leaf's rest may read another that starts at its own, so go round until all are still. */
static void start_drift(mien_world *world, uint32_t slot)
{
    mien_resample(world, slot, 1);
    for (int pass = 0; pass < MAX_REST_PASSES && move_to_rest(world, slot); pass++) {
        mien_resample(world, slot, 1);
    }
}

double mien_recast(mien_world *world, mien_entity entity, uint32_t like, mien_demand *demands,
                   uint32_t count)
{
    uint32_t slot = mien_slot_of(entity);
    world->anchors[slot] = world->now;
    start_leaves(world, slot);
    if (like != MIEN_NONE) {
        mien_cast_character(world, slot, like);
    }
    double miss = mien_cast_demands(world, slot, demands, count);
    start_drift(world, slot);
    return miss;
}

mien_status mien_spawn_with(mien_world *world, const mien_spawn_def *def, mien_entity *entity)
{
    if (!entity) {
        return MIEN_BAD_ARGUMENT;
    }
    *entity = 0;
    mien_spawn_def ours;
    if (!world || !def || mien_read_sized(&ours, sizeof ours, def) != MIEN_OK ||
        (ours.character && ours.population)) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_id source_id = ours.population ? ours.population : ours.character;
    mien_tag tag = ours.population ? MIEN_POPULATIONS : MIEN_CHARACTERS;
    uint32_t source = mien_find(&world->view, tag, source_id);
    if (source_id && source == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    if (world->slots_used == world->capacity && world->free_count == 0) {
        return MIEN_WORLD_FULL;
    }

    uint32_t slot = take_slot(world);
    *entity = occupy_slot(world, slot, ours.key);
    start_leaves(world, slot);
    if (ours.population) {
        const mien_population *population = mien_population_at(&world->view, source);
        mien_cast_draw(world, slot, population, ours.seed, ours.number);
    } else if (ours.character) {
        mien_cast_character(world, slot, source);
    }
    start_drift(world, slot);
    return MIEN_OK;
}

mien_status mien_spawn(mien_world *world, mien_id character, mien_entity *entity)
{
    mien_spawn_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.character = character;
    return mien_spawn_with(world, &def, entity);
}

mien_status mien_despawn(mien_world *world, mien_entity entity)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_is_alive(world, entity)) {
        return MIEN_NO_ENTITY;
    }
    uint32_t slot = mien_slot_of(entity);
    world->handles[slot] = 0;
    if (world->free_count++ == 0) {
        world->free_first = slot;
    } else {
        world->slots[world->free_last].next_free = slot & MIEN_SLOT_MASK;
    }
    world->free_last = slot;
    return MIEN_OK;
}
