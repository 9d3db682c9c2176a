/* Keeps the slots packed, and the entries, keys, grids and timers pointing at the right ones. */
#include "slots.h"

#include "grid.h"
#include "keys.h"
#include "layout.h"
#include "timers.h"

#include <string.h>

/* ---- Handles -------------------------------------------------------------------------------- */

/* Fresh entries go first, and then the one that has been free for longest. So a generation takes as
 * long as it can to wrap around and make a stale handle valid again. */
mien_entity mien_next_handle(mien_world *world)
{
    const uint32_t last_generation = UINT32_MAX >> MIEN_ENTRY_BITS;
    MIEN_ASSERT(!mien_is_full(world));
    if (world->entries_used < world->def.capacity) {
        return 1u << MIEN_ENTRY_BITS | world->entries_used++;
    }
    mien_entity last = world->vacancies[mien_ring_pop(&world->vacant)];
    uint32_t generation = (last >> MIEN_ENTRY_BITS) % last_generation + 1;
    return generation << MIEN_ENTRY_BITS | mien_entry_number(last);
}

static void set_entry(mien_world *world, mien_entity handle, uint32_t slot)
{
    MIEN_ASSERT(mien_entry_number(handle) < world->entries_used);
    mien_entry entry = {handle, slot};
    world->entries[mien_entry_number(handle)] = entry;
}

void mien_free_entry(mien_world *world, mien_entity handle)
{
    set_entry(world, handle, world->nobody);
    world->vacancies[mien_ring_push(&world->vacant)] = handle;
}

/* ---- Slots ---------------------------------------------------------------------------------- */

static void fill_slot(mien_world *world, uint32_t slot, uint32_t character, mien_key key)
{
    mien_slot *record = &world->slots[slot];
    int is_thing = character != MIEN_NONE &&
                   mien_world_character(world, character)->flags & MIEN_CHARACTER_THING;
    mien_clear_slot(world, slot);
    record->key = key;
    record->character = character;
    record->sort = is_thing ? MIEN_SORT_THING : MIEN_SORT_CHARACTER;
    world->placements[slot].bucket = MIEN_NONE;
    if (world->has_beats) {
        world->minds[slot].until = world->minds[slot].timer = MIEN_NEVER;
    }
    mien_insert_key(world, slot);
}

uint32_t mien_occupy(mien_world *world, mien_entity handle, uint32_t character, mien_key key)
{
    MIEN_ASSERT(!mien_is_full(world));
    key = !key || mien_handle_by_key(world, key) ? mien_make_up_key(world) : key;
    uint32_t former = mien_slot_by_key(world, key);
    uint32_t slot = world->entity_count;
    if (former != world->nobody) {
        mien_free_absent_slot(world, former);
        mien_swap_items(world, mien_first_absentee(world) - 1, slot);
    }
    MIEN_ASSERT(slot < mien_first_absentee(world));
    world->entity_count++;
    fill_slot(world, slot, character, key);
    world->handles[slot] = handle;
    set_entry(world, handle, slot);
    return slot;
}

/* Takes a slot out of the heap of timers and the table of keys. */
static void unlink_slot(mien_world *world, uint32_t slot)
{
    if (world->has_beats) {
        mien_disarm_timer(world, slot);
    }
    mien_remove_key(world, slot);
}

static void link_slot(mien_world *world, uint32_t slot)
{
    set_entry(world, world->handles[slot], slot);
    mien_insert_key(world, slot);
    mien_grid_update(world, slot);
    mien_end_stride(world, slot);
    if (world->has_beats) {
        mien_arm_timer(world, slot);
    }
}

static void exchange_slots(mien_world *world, uint32_t one, uint32_t other)
{
    if (one != other) {
        unlink_slot(world, one);
        unlink_slot(world, other);
        mien_swap_slots(world, one, other);
        mien_grid_follow_swap(world, one, other);
        link_slot(world, one);
        link_slot(world, other);
    }
}

/* Gives the entity the seat that it last had, or else the first that is free. */
static uint32_t take_seat(mien_world *world, uint32_t slot)
{
    uint32_t seat = world->seat_numbers[slot] - 1;
    if (seat >= world->def.capacity || world->seats[seat]) {
        while (world->seats[world->first_free_seat]) {
            world->first_free_seat++;
        }
        seat = world->first_free_seat;
    }
    world->seats[seat] = world->handles[slot];
    world->seat_numbers[slot] = seat + 1;
    world->seats_used = seat < world->seats_used ? world->seats_used : seat + 1;
    return seat;
}

static void move_to_seat(mien_world *world, uint32_t seat)
{
    if (seat < world->awake_count && world->seats[seat]) {
        exchange_slots(world, mien_slot_of(world, world->seats[seat]), seat);
    }
}

uint32_t mien_change_pace(mien_world *world, uint32_t slot, uint32_t beats)
{
    MIEN_ASSERT(slot < world->entity_count && beats <= UINT16_MAX);
    MIEN_ASSERT(mien_is_awake(world, slot) == (world->paces[slot] > 0));
    world->paces[slot] = (uint16_t)beats;
    if (MIEN_SHORTCUTS && world->has_beats) {
        mien_arm_timer(world, slot);
    }
    if (mien_is_awake(world, slot) == (beats > 0)) {
        return slot;
    }
    /* The border between awake and dormant moves by one, and the entity takes the slot it
     * passed. */
    uint32_t border = beats > 0 ? world->awake_count++ : --world->awake_count;
    exchange_slots(world, slot, border);
    mien_end_stride(world, border);
    if (!world->has_beats) {
        return border;
    }
    if (beats == 0) {
        uint32_t seat = world->seat_numbers[border] - 1;
        world->seats[seat] = 0;
        world->first_free_seat = seat < world->first_free_seat ? seat : world->first_free_seat;
        return border;
    }
    uint32_t seat = take_seat(world, border);
    move_to_seat(world, border);
    move_to_seat(world, seat);
    return mien_slot_of(world, world->seats[seat]);
}

/* ---- Absentees ------------------------------------------------------------------------------ */

/* Nothing but the table of keys lists an absentee's slot. */
MIEN_OUT_OF_LINE static void move_absentee(mien_world *world, uint32_t from, uint32_t to)
{
    if (from != to) {
        mien_remove_key(world, from);
        mien_swap_slots(world, from, to);
        mien_insert_key(world, to);
    }
}

uint32_t mien_vacate(mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(slot < world->entity_count && !mien_is_awake(world, slot));
    uint32_t last = world->entity_count - 1;
    exchange_slots(world, slot, last);
    MIEN_ASSERT(world->placements[last].bucket == MIEN_NONE);
    MIEN_ASSERT(!world->has_beats || world->minds[last].heap_place == 0);
    mien_free_entry(world, world->handles[last]);
    world->entity_count--;
    if (!mien_keeps_absentees(world)) {
        mien_remove_key(world, last);
        return world->nobody;
    }
    world->handles[last] = 0;
    world->slots[last].absence = MIEN_AWAY;
    world->users[last] = 0;
    if (world->has_beats) {
        world->seat_numbers[last] = 0;
    }
    memset(&world->placements[last].body, 0, sizeof(mien_body));
    world->placements[last].is_placed = 0;
    world->absentee_count++;
    move_absentee(world, last, mien_first_absentee(world));
    return mien_first_absentee(world);
}

MIEN_OUT_OF_LINE uint32_t mien_occupy_absent(mien_world *world, uint32_t character, mien_key key)
{
    MIEN_ASSERT(world->entity_count < mien_first_absentee(world));
    world->absentee_count++;
    uint32_t slot = mien_first_absentee(world);
    fill_slot(world, slot, character, key);
    world->slots[slot].absence = MIEN_AWAY;
    return slot;
}

void mien_free_absent_slot(mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(slot >= mien_first_absentee(world) && slot < world->nobody);
    mien_remove_key(world, slot);
    move_absentee(world, mien_first_absentee(world), slot);
    world->absentee_count--;
}
