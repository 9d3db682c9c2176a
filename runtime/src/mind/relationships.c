/* The calls by which the game lists and ends ties, and reads and changes roles. Each has a form
 * that takes keys, and so reaches those who have been despawned. */
#include "eval/drift.h"
#include "eval/eviction.h"
#include "social/ties.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/recording.h"

static mien_status check_ends(const mien_world *world, mien_key from, mien_key to)
{
    mien_status status = from && to ? mien_check_world(world) : MIEN_BAD_ARGUMENT;
    return status == MIEN_OK && mien_slot_by_key(world, from) == world->nobody ? MIEN_NO_ENTITY
                                                                               : status;
}

/* Drift may read roles and ties. */
static mien_status finish_tie_change(mien_world *world, mien_key from, mien_key to)
{
    mien_trim_ties(world);
    mien_note_change(world, mien_slot_by_key(world, from), MIEN_INPUT_OTHERS);
    mien_note_change(world, mien_slot_by_key(world, to), MIEN_INPUT_OTHERS);
    return MIEN_OK;
}

mien_status mien_role_get_by_key(mien_world *world, mien_key from, mien_key to, mien_id role,
                                 uint32_t *held)
{
    mien_status status = held ? check_ends(world, from, to) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t index = mien_find(world->view, MIEN_ROLES, role);
    if (index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    *held = mien_roles_toward(world, mien_slot_by_key(world, from), to) >> index & 1;
    return MIEN_OK;
}

mien_status mien_role_set_by_key(mien_world *world, mien_key from, mien_key to, mien_id role,
                                 uint32_t held)
{
    uint32_t was_held = 0;
    mien_status status = mien_role_get_by_key(world, from, to, role, &was_held);
    if (status != MIEN_OK) {
        return status;
    }
    if (held && mien_is_either_retired(world, from, to)) {
        return MIEN_NO_ENTITY;
    }
    mien_record_long_call(world, MIEN_RECORDED_ROLE, from, to, role, held != 0);
    uint64_t bit = UINT64_C(1) << mien_find(world->view, MIEN_ROLES, role);
    return mien_change_roles(world, from, to, bit, held != 0) ? finish_tie_change(world, from, to)
                                                              : MIEN_TIES_FULL;
}

mien_status mien_role_get(mien_world *world, mien_entity from, mien_entity to, mien_id role,
                          uint32_t *held)
{
    mien_key keys[2];
    mien_status status = held ? mien_keys_of_ends(world, from, to, keys) : MIEN_BAD_ARGUMENT;
    return status == MIEN_OK ? mien_role_get_by_key(world, keys[0], keys[1], role, held) : status;
}

mien_status mien_role_set(mien_world *world, mien_entity from, mien_entity to, mien_id role,
                          uint32_t held)
{
    mien_key keys[2];
    mien_status status = mien_keys_of_ends(world, from, to, keys);
    return status == MIEN_OK ? mien_role_set_by_key(world, keys[0], keys[1], role, held) : status;
}

mien_status mien_tie_end(mien_world *world, mien_key from, mien_key to)
{
    mien_status status = check_ends(world, from, to);
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_call(world, MIEN_RECORDED_END_TIE, from, to);
    uint32_t owner = mien_slot_by_key(world, from);
    /* An absentee's save may have a tie that has been evicted here, so that needs a mark too. */
    int may_return = world->slots[owner].absence == MIEN_AWAY && world->tie_pool.capacity > 0;
    uint32_t tie = may_return ? mien_claim_tie(world, owner, to) : mien_find_tie(world, owner, to);
    if (tie == MIEN_NONE) {
        return MIEN_OK;
    }
    mien_change_roles(world, from, to, world->ties[tie].roles, 0);
    mien_break_tie(world, tie);
    return finish_tie_change(world, from, to);
}

mien_status mien_ties_by_key(const mien_world *world, mien_key from, mien_key *keys,
                             uint32_t capacity, uint32_t *count)
{
    if (!world || !from || !count) {
        return MIEN_BAD_ARGUMENT;
    }
    uint32_t owner = mien_slot_by_key(world, from);
    if (owner == world->nobody) {
        return MIEN_NO_ENTITY;
    }
    *count = 0;
    for (uint32_t tie = mien_first_tie_of(world, owner); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        if (mien_is_void(&world->ties[tie])) {
            continue;
        }
        if (keys && *count < capacity) {
            keys[*count] = world->ties[tie].to;
        }
        ++*count;
    }
    return mien_list_status(keys, capacity, *count);
}

mien_status mien_ties(const mien_world *world, mien_entity entity, mien_key *keys,
                      uint32_t capacity, uint32_t *count)
{
    mien_key key = 0;
    mien_status status = count ? mien_key_of(world, entity, &key) : MIEN_BAD_ARGUMENT;
    return status == MIEN_OK ? mien_ties_by_key(world, key, keys, capacity, count) : status;
}
