/* Takes new samples when something that they read is changed. */
#include "catch_up.h"
#include "history.h"
#include "traits/leaves.h"

/* Above the MIEN_MUST_ flags of a write is a bit for each store whose samples read the trait. */
enum { READERS_SHIFT = 2 };

static int is_read_by(uint32_t flags, uint32_t store)
{
    return (flags >> READERS_SHIFT >> store & 1) != 0;
}

static int is_named_by_samples(const mien_world *world, uint32_t slot)
{
    for (uint32_t i = 0; i < world->drift.named_count; i++) {
        if (world->drift.named[i] == world->slots[slot].key) {
            return 1;
        }
    }
    return 0;
}

static void resample_ties(mien_world *world, uint32_t owner)
{
    mien_resampler ties;
    mien_open_resampler(world, &ties, MIEN_TIE_STORE);
    mien_resample_ties_soon(world, &ties, owner);
    mien_flush_resampler(world, &ties);
}

/* ---- Writes --------------------------------------------------------------------------------- */

static uint32_t owner_of_slot(const mien_world *world, const mien_store *store, uint32_t slot)
{
    return store == &world->stores[MIEN_TIE_STORE] ? world->ties[slot].owner : slot;
}

uint32_t mien_write_flags(mien_world *world, uint32_t trait)
{
    return mien_dirty_flags(world, trait) | (uint32_t)world->drift.readers[trait] << READERS_SHIFT;
}

void mien_before_write(mien_world *world, mien_store *store, uint32_t slot)
{
    if (store != &world->stores[MIEN_WORLD_STORE]) {
        mien_catch_up_slot(world, owner_of_slot(world, store, slot));
    }
    mien_settle(world, store, &slot, 1);
}

void mien_after_write(mien_world *world, mien_store *store, uint32_t slot, uint32_t flags)
{
    if (flags & MIEN_MUST_RESAMPLE) {
        mien_resample(world, store, &slot, 1);
    }
    if (store == &world->stores[MIEN_WORLD_STORE]) {
        world->drift.is_outdated |= mien_record_history(world, 1);
        return;
    }
    uint32_t owner = owner_of_slot(world, store, slot);
    int is_tie = store == &world->stores[MIEN_TIE_STORE];
    if (is_tie && is_read_by(flags, MIEN_ENTITY_STORE)) {
        mien_resample(world, &world->stores[MIEN_ENTITY_STORE], &owner, 1);
    } else if (!is_tie && is_read_by(flags, MIEN_TIE_STORE)) {
        resample_ties(world, owner);
    }
    world->drift.is_outdated |= flags >> READERS_SHIFT && is_named_by_samples(world, owner);
}

/* ---- Everything else ------------------------------------------------------------------------ */

void mien_resample_entity(mien_world *world, uint32_t slot)
{
    mien_store *entities = &world->stores[MIEN_ENTITY_STORE];
    /* The clock is set back only for someone who is returning. */
    int is_in_time = !world->drift.returning || world->drift.returning == world->handles[slot];
    if (slot >= world->entity_count || !is_in_time || !mien_can_fall_behind(world)) {
        return;
    }
    mien_catch_up_slot(world, slot);
    mien_resample(world, entities, &slot, 1);
    resample_ties(world, slot);
    world->drift.is_outdated |= is_named_by_samples(world, slot);
}

void mien_resample_action(mien_world *world, uint32_t slot)
{
    uint32_t target = mien_target_of(world, slot);
    if (mien_entity_inputs(world) & MIEN_INPUT_ACTIONS) {
        mien_resample_entity(world, slot);
        mien_resample_entity(world, target);
    } else if (world->stores[MIEN_WORLD_STORE].inputs & MIEN_INPUT_ACTIONS) {
        world->drift.is_outdated |=
            is_named_by_samples(world, slot) || is_named_by_samples(world, target);
    }
}

void mien_resample_social(mien_world *world, uint32_t slot)
{
    if (mien_entity_inputs(world) & MIEN_INPUT_OTHERS) {
        mien_resample_entity(world, slot);
    }
}

void mien_resample_statuses(mien_world *world, uint32_t slot)
{
    if (mien_entity_inputs(world) & MIEN_INPUT_STATUSES) {
        mien_resample_entity(world, slot);
    } else if (world->stores[MIEN_WORLD_STORE].inputs & MIEN_INPUT_STATUSES) {
        world->drift.is_outdated |= is_named_by_samples(world, slot);
    }
}

void mien_finish_instant(mien_world *world)
{
    if (!world->drift.is_outdated) {
        return;
    }
    world->drift.is_outdated = 0;
    mien_resample_world(world);
    uint32_t slots[MIEN_LANES];
    for (uint32_t slot = 0; slot < world->awake_count; slot++) {
        slots[slot % MIEN_LANES] = slot;
        if (slot % MIEN_LANES == MIEN_LANES - 1 || slot + 1 == world->awake_count) {
            mien_review_samples(world, slots, slot % MIEN_LANES + 1);
        }
    }
}
