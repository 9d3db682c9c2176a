/* The calls by which the game lists and ends ties, and reads and changes roles. Each has a form
 * that takes keys, and so reaches those who have been despawned. */
#include "eval/drift.h"
#include "eval/eviction.h"
#include "format/maths.h"
#include "social/ties.h"
#include "world/arguments.h"
#include "world/keys.h"

static mien_status find_role(const mien_world *world, mien_key from, mien_key to, mien_id id,
                             uint32_t *role)
{
    if (!world || !from || !to) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_rounds_to_nearest()) {
        return MIEN_ROUNDING_MODE;
    }
    *role = mien_find(world->view, MIEN_ROLES, id);
    if (mien_slot_by_key(world, from) == world->nobody) {
        return MIEN_NO_ENTITY;
    }
    return *role == MIEN_NONE ? MIEN_NOT_FOUND : MIEN_OK;
}

/* Drift may read roles and ties. */
static void resample_ends(mien_world *world, mien_key from, mien_key to)
{
    mien_note_change(world, mien_slot_by_key(world, from), MIEN_INPUT_OTHERS);
    mien_note_change(world, mien_slot_by_key(world, to), MIEN_INPUT_OTHERS);
}

mien_status mien_role_get_by_key(mien_world *world, mien_key from, mien_key to, mien_id role,
                                 uint32_t *held)
{
    uint32_t index = 0;
    mien_status status = held ? find_role(world, from, to, role, &index) : MIEN_BAD_ARGUMENT;
    if (status == MIEN_OK) {
        *held = (uint32_t)mien_has_role(world, mien_slot_by_key(world, from), to, index);
    }
    return status;
}

mien_status mien_role_set_by_key(mien_world *world, mien_key from, mien_key to, mien_id role,
                                 uint32_t held)
{
    uint32_t index = 0;
    mien_status status = find_role(world, from, to, role, &index);
    if (status != MIEN_OK) {
        return status;
    }
    mien_entity_ref ends[] = {mien_ref_by_key(world, from), mien_ref_by_key(world, to)};
    if (held && (mien_is_retired(world, ends[0]) || mien_is_retired(world, ends[1]))) {
        return MIEN_NO_ENTITY;
    }
    if (!mien_change_role(world, ends[0], ends[1], index, held != 0)) {
        return MIEN_TIES_FULL;
    }
    mien_trim_ties(world);
    resample_ends(world, from, to);
    return MIEN_OK;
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
    if (!world || !from || !to) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_rounds_to_nearest()) {
        return MIEN_ROUNDING_MODE;
    }
    uint32_t owner = mien_slot_by_key(world, from);
    if (owner == world->nobody) {
        return MIEN_NO_ENTITY;
    }
    /* An absentee's save may have a tie that has been evicted here, so that needs a mark too. */
    int may_return = world->slots[owner].absence == MIEN_AWAY;
    uint32_t tie = may_return ? mien_claim_tie(world, owner, to) : mien_find_tie(world, owner, to);
    if (tie == MIEN_NONE) {
        return MIEN_OK;
    }
    for (uint32_t role = 0; role < mien_count(world->view, MIEN_ROLES); role++) {
        if (world->ties[tie].roles >> role & 1) {
            mien_change_role(world, mien_ref_by_key(world, from), mien_ref_by_key(world, to), role,
                             0);
        }
    }
    mien_break_tie(world, tie);
    mien_trim_ties(world);
    resample_ends(world, from, to);
    return MIEN_OK;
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
