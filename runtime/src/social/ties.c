/* Finds, adds and removes ties, and changes their roles. */
#include "ties.h"

#include "absentees.h"
#include "statuses.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/outbox.h"

#include <string.h>

/* The table is a hash table with chaining. It has a link for each tie, and then half as many, one
 * for each bucket. A link is a tie plus one, or zero at the end of a chain.
 *
 * This gives the link that leads to a tie, or else the end of the chain that it would be on. It
 * hashes the owner's key, which stays the same when the owner changes slots. */
static uint32_t *link_to_tie(const mien_world *world, uint32_t from, mien_key to)
{
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = world->slots[from].key * golden + to;
    hash = (hash ^ hash >> 32) * golden;
    uint32_t ties = world->tie_pool.capacity + MIEN_POOL_SPARE;
    uint32_t *link = &world->tie_table[ties + ((hash >> 32) * (ties / 2) >> 32)];
    while (*link && (world->ties[*link - 1].to != to || world->ties[*link - 1].owner != from)) {
        link = &world->tie_table[*link - 1];
    }
    return link;
}

/* ---- Reading -------------------------------------------------------------------------------- */

uint32_t mien_find_tie(const mien_world *world, uint32_t from, mien_key to)
{
    if (mien_first_tie_of(world, from) == MIEN_NONE) {
        return MIEN_NONE;
    }
    return *link_to_tie(world, from, to) - 1;
}

uint64_t mien_roles_toward(const mien_world *world, uint32_t from, mien_key to)
{
    uint32_t tie = mien_find_tie(world, from, to);
    return tie == MIEN_NONE ? 0 : world->ties[tie].roles;
}

int mien_has_role(const mien_world *world, uint32_t from, mien_key to, uint32_t role)
{
    uint32_t tie = mien_find_tie(world, from, to);
    if (tie == MIEN_NONE) {
        return 0;
    }
    return role == MIEN_NONE ? !mien_is_void(&world->ties[tie])
                             : (int)(world->ties[tie].roles >> role & 1);
}

mien_status mien_check_holder(const mien_world *world, mien_entity entity, mien_key other)
{
    mien_status status = mien_check_entity(world, entity);
    int is_stranger = status == MIEN_OK && other &&
                      mien_slot_by_key(world, other) == world->nobody &&
                      mien_find_tie(world, mien_slot_of(world, entity), other) == MIEN_NONE;
    return is_stranger ? MIEN_NO_ENTITY : status;
}

mien_tie_definition mien_define_tie(const mien_world *world, uint32_t from, mien_key to,
                                    mien_span *sets)
{
    const mien_slot *owner = &world->slots[from];
    mien_tie_definition found = {0, 0, 0, 0};
    uint64_t own_roles = 0;
    for (uint32_t character = owner->character; character != MIEN_NONE;) {
        const mien_character *record = mien_world_character(world, character);
        for (uint32_t i = record->ties.first; i < mien_span_end(record->ties); i++) {
            const mien_authored_tie *authored = mien_authored_tie_at(world->view, i);
            if (authored->to != to) {
                continue;
            }
            found.exists = 1;
            found.roles |= authored->roles;
            own_roles |= record->label.id == owner->key ? authored->roles : 0;
            if (authored->keeps.count > 0 && found.set_count < MIEN_MAX_TIE_SETS) {
                if (sets) {
                    sets[found.set_count] = authored->keeps;
                }
                found.set_count++;
            }
        }
        character = record->like;
    }
    found.inherited = found.roles & ~own_roles;
    return found;
}

/* ---- Adding and removing -------------------------------------------------------------------- */

void mien_flag_if_authored(mien_world *world, mien_tie *tie)
{
    int has_room = tie->flags & MIEN_TIE_PINNED || world->pinned_ties < world->tie_pool.capacity;
    if (has_room && mien_define_tie(world, tie->owner, tie->to, NULL).exists) {
        tie->flags |= MIEN_TIE_AUTHORED;
    }
}

void mien_touch_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    world->pinned_ties -= (record->flags & MIEN_TIE_PINNED) != 0;
    record->flags &= (uint8_t)~MIEN_TIE_PINNED;
    if (mien_is_lasting(record)) {
        record->flags |= MIEN_TIE_PINNED;
        world->pinned_ties++;
        world->has_loose_ends |=
            !mien_is_present(world, record->owner) || !mien_handle_by_key(world, record->to);
    }
    record->significance = 0;
    mien_unrank(&world->tie_pool, record->owner);
}

uint32_t mien_claim_tie(mien_world *world, uint32_t from, mien_key to)
{
    MIEN_ASSERT(to != 0);
    uint32_t *link = link_to_tie(world, from, to);
    if (!*link) {
        uint32_t tie = mien_add_item(&world->tie_pool, from);
        mien_tie record = {to, 0, from, 0, 0, 0};
        world->ties[tie] = record;
        mien_flag_if_authored(world, &world->ties[tie]);
        world->tie_table[tie] = 0;
        *link = tie + 1;
    }
    mien_touch_tie(world, *link - 1);
    return *link - 1;
}

void mien_remove_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    mien_drop_stacks(world, record->owner, record->to, MIEN_NONE);
    *link_to_tie(world, record->owner, record->to) = world->tie_table[tie];
    world->pinned_ties -= (record->flags & MIEN_TIE_PINNED) != 0;
    mien_remove_item(&world->tie_pool, record->owner, tie);
}

void mien_post_lost_tie(mien_world *world, uint32_t from, mien_key to)
{
    mien_post_loss(world, MIEN_LOST_TIE, to, world->handles[from], mien_handle_by_key(world, to));
}

void mien_evict_tie(mien_world *world, uint32_t tie)
{
    mien_post_lost_tie(world, world->ties[tie].owner, world->ties[tie].to);
    mien_remove_tie(world, tie);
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
    record->flags = MIEN_TIE_ENDED | (record->flags & (MIEN_TIE_AUTHORED | MIEN_TIE_PINNED));
    mien_touch_tie(world, tie);
}

/* ---- Roles ---------------------------------------------------------------------------------- */

uint64_t mien_inverse_roles(const mien_view *view, uint64_t roles)
{
    uint64_t inverses = 0;
    for (uint32_t role = 0;
         role < mien_count(view, MIEN_ROLES) && (!MIEN_SHORTCUTS || roles >> role); role++) {
        uint32_t inverse = mien_role_at(view, role)->inverse;
        inverses |= inverse == MIEN_NONE ? 0 : (roles >> role & 1) << inverse;
    }
    return inverses;
}

int mien_is_either_retired(const mien_world *world, mien_key one, mien_key other)
{
    return world->slots[mien_slot_by_key(world, one)].absence == MIEN_RETIRED ||
           world->slots[mien_slot_by_key(world, other)].absence == MIEN_RETIRED;
}

/* One if a role would take room that the tie does not have for certain already. */
static uint32_t room_for_role(const mien_world *world, mien_key from, mien_key to)
{
    uint32_t owner = mien_slot_by_key(world, from);
    uint32_t tie = mien_find_tie(world, owner, to);
    return tie == MIEN_NONE ? owner != world->nobody : !(world->ties[tie].flags & MIEN_TIE_PINNED);
}

/* Replaces the roles that are in `mask`. False if the world has no record of the owner. */
static int write_roles(mien_world *world, mien_key from, mien_key to, uint64_t mask, uint64_t roles)
{
    uint32_t owner = mien_slot_by_key(world, from);
    uint64_t changes = (mien_roles_toward(world, owner, to) ^ roles) & mask;
    if (changes && owner != world->nobody) {
        uint32_t tie = mien_claim_tie(world, owner, to);
        world->ties[tie].roles ^= changes;
        world->ties[tie].flags |= mien_is_present(world, owner) ? 0 : MIEN_TIE_REVISED;
        mien_touch_tie(world, tie);
    }
    return owner != world->nobody;
}

int mien_set_roles(mien_world *world, mien_key from, mien_key to, uint64_t roles)
{
    int fits = !roles || mien_make_room_to_pin(world, room_for_role(world, from, to));
    if (fits) {
        write_roles(world, from, to, UINT64_MAX, roles);
    }
    return fits;
}

int mien_change_roles(mien_world *world, mien_key from, mien_key to, uint64_t roles, int held)
{
    if (mien_is_either_retired(world, from, to)) {
        return 1;
    }
    uint64_t bits[2] = {roles, mien_inverse_roles(world->view, roles)};
    mien_key ends[2] = {from, to};
    uint32_t room_back = bits[1] && from != to ? room_for_role(world, to, from) : 0;
    if (held && !mien_make_room_to_pin(world, room_for_role(world, from, to) + room_back)) {
        return 0;
    }
    for (int end = 0; end < 2; end++) {
        if (!write_roles(world, ends[end], ends[!end], bits[end], held ? UINT64_MAX : 0) &&
            bits[1]) {
            world->unrecorded_keys |= mien_key_bit(ends[end]);
        }
    }
    return 1;
}
