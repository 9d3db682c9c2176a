/* Finds, adds and removes ties, and changes their roles. */
#include "ties.h"

#include "statuses.h"
#include "world/arguments.h"
#include "world/keys.h"

#include <string.h>

/* ---- The table: linear probing, never more than two thirds full ----------------------------- */

/* This hashes the owner's key, which stays the same when the owner changes slots. */
MIEN_COMMON uint32_t home_of_tie(const mien_world *world, uint32_t from, mien_key to)
{
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = world->slots[from].key * golden + to;
    hash = (hash ^ hash >> 32) * golden;
    return (uint32_t)((hash >> 32) * world->tie_table_size >> 32);
}

static uint32_t next_place(const mien_world *world, uint32_t place)
{
    return place + 1 < world->tie_table_size ? place + 1 : 0;
}

/* Gives where the tie is, or else the empty place where it would go. */
static uint32_t place_of_tie(const mien_world *world, uint32_t from, mien_key to)
{
    uint32_t at = home_of_tie(world, from, to);
    for (; world->tie_table[at]; at = next_place(world, at)) {
        const mien_tie *tie = &world->ties[world->tie_table[at] - 1];
        if (tie->to == to && tie->owner == from) {
            break;
        }
    }
    return at;
}

/* Later ties that probed past the gap move back into it. The subtractions wrap around, which keeps
 * the order of distances around the table. */
static void close_gap(mien_world *world, uint32_t gap)
{
    uint32_t *table = world->tie_table;
    for (uint32_t at = next_place(world, gap); table[at]; at = next_place(world, at)) {
        const mien_tie *tie = &world->ties[table[at] - 1];
        if (at - home_of_tie(world, tie->owner, tie->to) >= at - gap) {
            table[gap] = table[at];
            gap = at;
        }
    }
    table[gap] = 0;
}

/* ---- Reading -------------------------------------------------------------------------------- */

uint32_t mien_find_tie(const mien_world *world, uint32_t from, mien_key to)
{
    if (mien_first_tie_of(world, from) == MIEN_NONE) {
        return MIEN_NONE;
    }
    return world->tie_table[place_of_tie(world, from, to)] - 1;
}

uint64_t mien_roles_toward(const mien_world *world, uint32_t from, mien_key to)
{
    uint32_t tie = mien_find_tie(world, from, to);
    return tie == MIEN_NONE ? 0 : world->ties[tie].roles;
}

int mien_has_role(const mien_world *world, uint32_t from, mien_key to, uint32_t role)
{
    if (role != MIEN_NONE) {
        return (int)(mien_roles_toward(world, from, to) >> role & 1);
    }
    uint32_t tie = mien_find_tie(world, from, to);
    return tie != MIEN_NONE && !mien_is_void(&world->ties[tie]);
}

mien_status mien_check_holder(const mien_world *world, mien_entity entity, mien_key other)
{
    mien_status status = mien_check_entity(world, entity);
    int is_stranger = status == MIEN_OK && other &&
                      mien_slot_by_key(world, other) == world->nobody &&
                      mien_find_tie(world, mien_slot_of(world, entity), other) == MIEN_NONE;
    return is_stranger ? MIEN_NO_ENTITY : status;
}

mien_tie_definition mien_define_tie(const mien_world *world, uint32_t from, mien_key to)
{
    const mien_slot *owner = &world->slots[from];
    mien_tie_definition found = {0, 0, 0, 0};
    uint64_t own_roles = 0;
    for (uint32_t character = owner->character; character != MIEN_NONE;) {
        const mien_character *record = mien_character_at(world->view, character);
        for (uint32_t i = record->ties.first; i < mien_span_end(record->ties); i++) {
            const mien_authored_tie *authored = mien_authored_tie_at(world->view, i);
            if (authored->to == to) {
                found.exists = 1;
                found.has_sets |= authored->keeps.count > 0;
                found.roles |= authored->roles;
                own_roles |= record->label.id == owner->key ? authored->roles : 0;
            }
        }
        character = record->like;
    }
    found.inherited = found.roles & ~own_roles;
    return found;
}

/* ---- Adding and removing -------------------------------------------------------------------- */

MIEN_OUT_OF_LINE static void set_pinned(mien_world *world, mien_tie *tie, int is_pinned)
{
    if (is_pinned != ((tie->flags & MIEN_TIE_PINNED) != 0)) {
        tie->flags ^= MIEN_TIE_PINNED;
        world->pinned_ties = is_pinned ? world->pinned_ties + 1 : world->pinned_ties - 1;
    }
}

void mien_touch_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    set_pinned(world, record, mien_is_lasting(record) && mien_is_present(world, record->owner));
    record->significance = 0;
    mien_unrank(world, &world->tie_pool, record->owner);
}

uint32_t mien_add_tie(mien_world *world, uint32_t from, mien_key to)
{
    MIEN_ASSERT(to != 0 && mien_find_tie(world, from, to) == MIEN_NONE);
    uint32_t tie = mien_add_item(world, &world->tie_pool, from);
    int is_authored = mien_define_tie(world, from, to).exists;
    mien_tie record = {to, 0, from, 0, 0, (uint8_t)(is_authored ? MIEN_TIE_AUTHORED : 0)};
    world->ties[tie] = record;
    world->tie_table[place_of_tie(world, from, to)] = tie + 1;
    mien_touch_tie(world, tie);
    return tie;
}

uint32_t mien_claim_tie(mien_world *world, uint32_t from, mien_key to)
{
    uint32_t tie = mien_find_tie(world, from, to);
    if (tie == MIEN_NONE) {
        return mien_has_room_for_ties(world, 1) ? mien_add_tie(world, from, to) : MIEN_NONE;
    }
    mien_touch_tie(world, tie);
    return tie;
}

void mien_remove_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    mien_drop_stacks(world, record->owner, record->to, MIEN_NONE);
    close_gap(world, place_of_tie(world, record->owner, record->to));
    set_pinned(world, record, 0);
    mien_remove_item(world, &world->tie_pool, record->owner, tie);
}

void mien_break_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    if (mien_is_present(world, record->owner)) {
        mien_remove_tie(world, tie);
        return;
    }
    mien_drop_stacks(world, record->owner, record->to, MIEN_NONE);
    record->roles = 0;
    record->has_values = 0;
    record->flags = MIEN_TIE_ENDED | (record->flags & MIEN_TIE_AUTHORED);
    mien_touch_tie(world, tie);
}

void mien_empty_ties(mien_world *world)
{
    mien_empty_pool(&world->tie_pool);
    memset(world->tie_table, 0, world->tie_table_size * sizeof *world->tie_table);
    world->pinned_ties = 0;
}

/* ---- Roles ---------------------------------------------------------------------------------- */

/* One if a role would take room that the tie does not have for certain already. */
static uint32_t room_for_role(const mien_world *world, uint32_t from, mien_key to)
{
    uint32_t tie = mien_find_tie(world, from, to);
    return from != world->nobody && (tie == MIEN_NONE || !mien_is_lasting(&world->ties[tie]));
}

int mien_set_roles(mien_world *world, uint32_t from, mien_key to, uint64_t roles)
{
    if (roles == mien_roles_toward(world, from, to)) {
        return 1;
    }
    if (!mien_has_room_for_ties(world, room_for_role(world, from, to))) {
        return 0;
    }
    uint32_t tie = mien_claim_tie(world, from, to);
    world->ties[tie].roles = roles;
    if (!mien_is_present(world, from)) {
        world->ties[tie].flags |= MIEN_TIE_REVISED;
    }
    mien_touch_tie(world, tie);
    return 1;
}

static void change_role_one_way(mien_world *world, uint32_t from, mien_key to, uint32_t role,
                                int held)
{
    if (from != world->nobody) {
        MIEN_ASSERT(role < MIEN_MAX_ROLES);
        uint64_t bit = UINT64_C(1) << role;
        uint64_t others = mien_roles_toward(world, from, to) & ~bit;
        mien_set_roles(world, from, to, held ? others | bit : others);
    }
}

int mien_change_role(mien_world *world, mien_entity_ref from, mien_entity_ref to, uint32_t role,
                     int held)
{
    uint32_t inverse = mien_role_at(world->view, role)->inverse;
    uint32_t owner = mien_known_slot(world, from);
    uint32_t other = inverse == MIEN_NONE ? world->nobody : mien_known_slot(world, to);
    if (mien_is_retired(world, from) || mien_is_retired(world, to)) {
        return 1;
    }
    uint32_t room = room_for_role(world, owner, to.key);
    room += other == owner ? 0 : room_for_role(world, other, from.key);
    if (held && !mien_has_room_for_ties(world, room)) {
        return 0;
    }
    change_role_one_way(world, owner, to.key, role, held);
    change_role_one_way(world, other, from.key, inverse, held);
    if (inverse != MIEN_NONE) {
        world->unrecorded_keys |= (owner == world->nobody ? mien_key_bit(from.key) : 0) |
                                  (other == world->nobody ? mien_key_bit(to.key) : 0);
    }
    return 1;
}
