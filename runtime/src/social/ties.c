/* Finds, makes and evicts ties, and changes their roles. */
#include "ties.h"

#include "world/arguments.h"

uint32_t mien_find_tie(const mien_world *world, uint32_t from, mien_key to)
{
    uint32_t first = mien_first_tie(world, from);
    for (uint32_t tie = first; to && tie < first + world->def.ties; tie++) {
        if (world->ties[tie].to == to) {
            return tie;
        }
    }
    return MIEN_NONE;
}

/* Gives the tie if it exists, or else the least recently changed one that has no role. A free tie
 * has the lowest rank of all, so it goes first. */
static uint32_t room_for_tie(const mien_world *world, uint32_t from, mien_key to)
{
    uint32_t room = mien_find_tie(world, from, to);
    if (room != MIEN_NONE) {
        return room;
    }
    uint32_t first = mien_first_tie(world, from);
    for (uint32_t tie = first; tie < first + world->def.ties; tie++) {
        if (!world->ties[tie].roles &&
            (room == MIEN_NONE || world->ties[tie].touched < world->ties[room].touched)) {
            room = tie;
        }
    }
    return room;
}

uint32_t mien_claim_tie(mien_world *world, uint32_t from, mien_key to)
{
    MIEN_ASSERT(from < world->entity_count);
    uint32_t room = room_for_tie(world, from, to);
    if (room == MIEN_NONE) {
        return MIEN_NONE;
    }
    /* `touched` is a rank and not a counter, so that it cannot overflow. */
    mien_tie *claimed = &world->ties[room];
    mien_tie *ties = &world->ties[mien_first_tie(world, from)];
    for (uint32_t i = 0; i < world->def.ties; i++) {
        ties[i].touched -= ties[i].touched > claimed->touched;
    }
    claimed->touched = world->def.ties;
    claimed->has_values &= claimed->to == to;
    claimed->to = to;
    return room;
}

int mien_has_role(const mien_world *world, uint32_t from, mien_key to, uint32_t role)
{
    uint32_t tie = mien_find_tie(world, from, to);
    return tie != MIEN_NONE && (role == MIEN_NONE || world->ties[tie].roles >> role & 1);
}

static void change_role_one_way(mien_world *world, uint32_t from, mien_key to, uint32_t role,
                                int held)
{
    MIEN_ASSERT(role < MIEN_MAX_ROLES);
    uint32_t tie = held ? mien_claim_tie(world, from, to) : mien_find_tie(world, from, to);
    if (tie != MIEN_NONE) {
        uint64_t bit = UINT64_C(1) << role;
        world->ties[tie].roles = (world->ties[tie].roles & ~bit) | (held ? bit : 0);
    }
}

int mien_change_role(mien_world *world, mien_entity_ref from, mien_entity_ref to, uint32_t role,
                     int held)
{
    uint32_t inverse = mien_role_at(world->view, role)->inverse;
    int runs_back = inverse != MIEN_NONE && to.slot != world->nobody;
    if (held && (room_for_tie(world, from.slot, to.key) == MIEN_NONE ||
                 (runs_back && room_for_tie(world, to.slot, from.key) == MIEN_NONE))) {
        return 0;
    }
    change_role_one_way(world, from.slot, to.key, role, held);
    if (runs_back) {
        change_role_one_way(world, to.slot, from.key, inverse, held);
    }
    return 1;
}

static mien_status find_role(const mien_world *world, mien_entity from, mien_entity to, mien_id id,
                             uint32_t *role)
{
    mien_status status = mien_check_entity(world, from);
    if (status != MIEN_OK || !mien_is_alive(world, to)) {
        return status != MIEN_OK ? status : MIEN_NO_ENTITY;
    }
    *role = mien_find(world->view, MIEN_ROLES, id);
    return *role == MIEN_NONE ? MIEN_NOT_FOUND : MIEN_OK;
}

mien_status mien_role_get(mien_world *world, mien_entity from, mien_entity to, mien_id role,
                          uint32_t *held)
{
    uint32_t index = 0;
    mien_status status = held ? find_role(world, from, to, role, &index) : MIEN_BAD_ARGUMENT;
    if (status == MIEN_OK) {
        mien_key key = world->slots[mien_slot_of(world, to)].key;
        *held = (uint32_t)mien_has_role(world, mien_slot_of(world, from), key, index);
    }
    return status;
}

mien_status mien_role_set(mien_world *world, mien_entity from, mien_entity to, mien_id role,
                          uint32_t held)
{
    uint32_t index = 0;
    mien_status status = find_role(world, from, to, role, &index);
    if (status == MIEN_OK && !mien_change_role(world, mien_ref_of(world, from),
                                               mien_ref_of(world, to), index, held != 0)) {
        return MIEN_TIES_FULL;
    }
    return status;
}

mien_status mien_ties(const mien_world *world, mien_entity entity, mien_key *keys,
                      uint32_t capacity, uint32_t *count)
{
    mien_status status = count ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    const mien_tie *ties = &world->ties[mien_first_tie(world, mien_slot_of(world, entity))];
    *count = 0;
    for (uint32_t i = 0; i < world->def.ties; i++) {
        if (ties[i].to && keys && *count < capacity) {
            keys[*count] = ties[i].to;
        }
        *count += ties[i].to != 0;
    }
    return mien_list_status(keys, capacity, *count);
}
