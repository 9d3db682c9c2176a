/* Takes new samples, and ends strides, when something that they depend on is changed. */
#include "drift.h"
#include "history.h"
#include "traits/leaves.h"

#include <string.h>

/* A write's flags are the MIEN_MUST_ bits, and above those a bit for each reader of the trait. */
enum { READERS_SHIFT = 2 };

static int is_read_by(uint32_t flags, uint32_t store)
{
    return (flags >> READERS_SHIFT >> store & 1) != 0;
}

/* Whether any sample or condition names this entity. */
static int is_named(const mien_world *world, uint32_t slot)
{
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_SOURCES); i++) {
        if (mien_source_at(world->view, i)->key == world->slots[slot].key) {
            return 1;
        }
    }
    return 0;
}

void mien_end_all_strides(mien_world *world)
{
    memset(world->drift.strides, 0, (2 + world->entity_count / MIEN_LANES) * sizeof(mien_stride));
    world->drift.next_due = 0;
}

static void tell_readers(mien_world *world, uint32_t slot)
{
    mien_end_stride(world, slot);
    if (is_named(world, slot)) {
        mien_end_all_strides(world);
    }
}

/* ---- Writes --------------------------------------------------------------------------------- */

uint32_t mien_write_flags(mien_world *world, uint32_t trait)
{
    uint32_t flags = mien_world_trait(world, trait)->flags | world->drift.assumed_readers;
    return mien_dirty_flags(world, trait) | flags / MIEN_TRAIT_FIRST_READER << READERS_SHIFT;
}

void mien_before_write(mien_world *world, mien_store *store, uint32_t slot)
{
    if (store->number == MIEN_WORLD_STORE ||
        (store->number == MIEN_ENTITY_STORE && is_named(world, slot))) {
        mien_record_history(world);
    }
    mien_settle(world, store, &slot, 1);
}

/* A game may well set the same value on every frame, and that must not disturb everyone. */
static void after_write_to_world(mien_world *world, uint32_t flags)
{
    mien_drift_state *state = &world->drift;
    int has_jumped = mien_record_history(world);
    int may_turn =
        state->inputs & MIEN_INPUT_WORLD && world->stores[MIEN_WORLD_STORE].extent.drifts.count > 0;
    uint32_t is_reviewed = state->strides->is_reviewed && !(has_jumped && flags & MIEN_MUST_SETTLE);
    state->strides->due = state->strides->length = state->next_due = 0;
    if (has_jumped || may_turn ||
        (world->progress.skip.is_under_way && is_read_by(flags, MIEN_CONDITIONS))) {
        mien_end_all_strides(world);
    }
    state->strides->is_reviewed = is_reviewed;
}

void mien_after_write(mien_world *world, mien_store *store, uint32_t slot, uint32_t flags)
{
    if (flags & MIEN_MUST_RESAMPLE) {
        mien_resample(world, store, &slot, 1);
    }
    if (store->number == MIEN_WORLD_STORE) {
        after_write_to_world(world, flags);
        return;
    }
    if (store->number == MIEN_TIE_STORE) {
        slot = world->ties[slot].owner;
        mien_refresh(world, &world->stores[MIEN_ENTITY_STORE], &slot,
                     (uint32_t)is_read_by(flags, MIEN_ENTITY_STORE));
    } else if (is_read_by(flags, MIEN_TIE_STORE)) {
        mien_visit_ties(world, &slot, 1, mien_refresh);
    }
    if (flags >> READERS_SHIFT) {
        tell_readers(world, slot);
    } else {
        mien_end_stride(world, slot);
    }
}

/* ---- Everything else ------------------------------------------------------------------------ */

void mien_note_change(mien_world *world, uint32_t slot, uint32_t inputs)
{
    const mien_drift_state *state = &world->drift;
    if (!((state->inputs | world->stores[MIEN_WORLD_STORE].inputs) & inputs) ||
        !mien_is_present(world, slot)) {
        return;
    }
    /* One who is returning keeps to the clock that is set back, and the rest to the present. */
    if (!state->returning ||
        (state->returning == world->handles[slot]) == (world->now < state->present)) {
        mien_refresh_lanes(world, &slot, 1, 1, UINT32_MAX);
        tell_readers(world, slot);
    }
}

void mien_note_action(mien_world *world, uint32_t slot)
{
    mien_note_change(world, slot, MIEN_INPUT_ACTIONS);
    mien_note_change(world, mien_target_of(world, slot), MIEN_INPUT_ACTIONS);
}
