#include "slots.h"

#include "format/maths.h"
#include "keys.h"
#include "layout.h"
#include "social/space.h"
#include "timers.h"

/* Fresh entries go first, then the one free for longest, so a stale handle stays stale for as long
 * as it can. */
mien_entity mien_next_handle(mien_world *world)
{
    const uint32_t last_generation = UINT32_MAX >> MIEN_ENTRY_BITS;
    if (world->entries_used < world->def.capacity) {
        return 1u << MIEN_ENTRY_BITS | world->entries_used++;
    }
    mien_entity last = world->vacancies[world->vacant.first];
    mien_ring_drop(&world->vacant);
    uint32_t generation = (last >> MIEN_ENTRY_BITS) % last_generation + 1;
    return generation << MIEN_ENTRY_BITS | mien_entry_number(last);
}

static void point(mien_world *world, mien_entity handle, uint32_t slot)
{
    mien_entry entry = {handle, slot};
    world->entries[mien_entry_number(handle)] = entry;
}

void mien_retire(mien_world *world, mien_entity handle)
{
    point(world, handle, world->nobody);
    world->vacancies[mien_ring_at(&world->vacant, world->vacant.count++)] = handle;
}

uint32_t mien_occupy(mien_world *world, mien_entity handle, uint32_t character, mien_key key)
{
    while (!key || mien_ref_by_key(world, key).slot != world->nobody) {
        key = mien_mix(0, ++world->spawn_count);
    }
    uint32_t slot = world->entity_count++;
    mien_slot *record = &world->slots[slot];
    int is_thing = character != MIEN_NONE &&
                   mien_character_at(world->view, character)->flags & MIEN_CHARACTER_THING;
    mien_clear_slot(world, slot);
    record->key = key;
    record->character = character;
    record->sort = is_thing ? MIEN_SORT_THING : MIEN_SORT_CHARACTER;
    world->handles[slot] = handle;
    world->sites[slot].bucket = MIEN_NONE;
    if (world->has_beats) {
        world->minds[slot].until = world->minds[slot].timer = MIEN_NEVER;
    }
    point(world, handle, slot);
    mien_enter_key(world, slot);
    return slot;
}

/* ---- Moving --------------------------------------------------------------------------------- */

static void rearm(mien_world *world, uint32_t slot)
{
    if (world->has_beats) {
        mien_arm(world, slot);
    }
}

/* Takes a slot out of all that lists slots. */
static void lift(mien_world *world, uint32_t slot)
{
    if (world->has_beats) {
        mien_disarm(world, slot);
    }
    mien_grid_insert(world, slot, MIEN_NONE);
    mien_remove_key(world, slot);
}

static void land(mien_world *world, uint32_t slot)
{
    point(world, world->handles[slot], slot);
    mien_enter_key(world, slot);
    mien_grid_update(world, slot);
    rearm(world, slot);
}

static void trade(mien_world *world, uint32_t one, uint32_t other)
{
    if (one != other) {
        lift(world, one);
        lift(world, other);
        mien_swap_slots(world, one, other);
        land(world, one);
        land(world, other);
    }
}

uint32_t mien_note_pace(mien_world *world, uint32_t slot, uint32_t beats)
{
    world->paces[slot] = (uint16_t)beats;
    rearm(world, slot);
    if (mien_is_awake(world, slot) == (beats > 0)) {
        return slot;
    }
    uint32_t border = beats > 0 ? world->awake_count++ : --world->awake_count;
    trade(world, slot, border);
    return border;
}

void mien_vacate(mien_world *world, uint32_t slot)
{
    uint32_t last = --world->entity_count;
    trade(world, slot, last);
    mien_remove_key(world, last);
    mien_retire(world, world->handles[last]);
}
