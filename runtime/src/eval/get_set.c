/* The calls by which the game reads and writes the traits of entities, ties and the world. */
#include "get_set.h"

#include "drift.h"
#include "eviction.h"
#include "format/maths.h"
#include "social/ties.h"
#include "start.h"
#include "traits/leaves.h"
#include "vm.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/recording.h"

static uint32_t store_number(const mien_world *world, uint32_t trait)
{
    return mien_store_for(mien_world_trait(world, trait)->scope);
}

/* The world's traits can be reached through any entity, or through MIEN_WORLD. */
MIEN_OUT_OF_LINE static mien_status check_holder(const mien_world *world, mien_entity entity,
                                                 uint32_t store)
{
    if (store == MIEN_TIE_STORE) {
        return MIEN_WRONG_SCOPE;
    }
    int is_world = entity == MIEN_WORLD && store == MIEN_WORLD_STORE;
    return is_world || mien_is_alive(world, entity) ? MIEN_OK : MIEN_NO_ENTITY;
}

mien_status mien_get_batch(mien_world *world, const mien_entity *entities, uint32_t count,
                           mien_id trait, float *values)
{
    int has_arrays = count == 0 || (entities && values);
    mien_status status = has_arrays ? mien_check_world(world) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t index = mien_find(world->view, MIEN_TRAITS, trait);
    if (index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    uint32_t store = store_number(world, index);
    for (uint32_t i = 0; i < count; i++) {
        status = check_holder(world, entities[i], store);
        if (status != MIEN_OK) {
            return status;
        }
    }
    mien_worker *worker = world->worker;
    mien_group *group = &worker->self;
    for (uint32_t done = 0; done < count; done += group->count) {
        if (store == MIEN_WORLD_STORE) {
            mien_bind_owner(group, index, 0, 0);
        } else {
            mien_bind_next(worker, entities + done, count - done);
        }
        memcpy(values + done, mien_trait_row(group, index), group->count * sizeof *values);
    }
    return MIEN_OK;
}

mien_status mien_get(mien_world *world, mien_entity entity, mien_id trait, float *value)
{
    return mien_get_batch(world, &entity, 1, trait, value);
}

void mien_bind_holder(mien_world *world, uint32_t slot, mien_key other)
{
    if (other) {
        mien_bind_tie(&world->worker->self, slot, other);
    } else {
        mien_bind_one(world, &world->stores[MIEN_ENTITY_STORE], slot);
    }
}

mien_status mien_bind_trait(mien_world *world, uint32_t slot, mien_key other, mien_id trait,
                            uint32_t *index)
{
    *index = mien_find(world->view, MIEN_TRAITS, trait);
    if (*index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    uint32_t store = store_number(world, *index);
    if ((store == MIEN_TIE_STORE) != (other != 0)) {
        return MIEN_WRONG_SCOPE;
    }
    mien_bind_owner(&world->worker->self, *index, slot, other);
    return slot == world->nobody && store != MIEN_WORLD_STORE ? MIEN_NO_ENTITY : MIEN_OK;
}

static mien_status read_by_key(mien_world *world, mien_key key, mien_key other, mien_id trait,
                               float *value)
{
    mien_status status = key && value ? mien_check_world(world) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_by_key(world, key);
    uint32_t index = 0;
    status =
        slot == world->nobody ? MIEN_NO_ENTITY : mien_bind_trait(world, slot, other, trait, &index);
    if (status == MIEN_OK) {
        *value = *mien_trait_row(&world->worker->self, index);
    }
    return status;
}

mien_status mien_get_by_key(mien_world *world, mien_key key, mien_id trait, float *value)
{
    return read_by_key(world, key, 0, trait, value);
}

mien_status mien_read_sets(const mien_world *world, const mien_id *traits, const float *values,
                           uint32_t count, mien_constraint *constraints)
{
    if (count > MIEN_MAX_SETS || (count > 0 && (!traits || !values))) {
        return MIEN_BAD_ARGUMENT;
    }
    for (uint32_t i = 0; i < count; i++) {
        constraints[i].trait = mien_find(world->view, MIEN_TRAITS, traits[i]);
        if (constraints[i].trait == MIEN_NONE) {
            return MIEN_NOT_FOUND;
        }
        if (mien_world_trait(world, constraints[i].trait)->form == MIEN_FORMULA) {
            return MIEN_READ_ONLY;
        }
        if (!mien_is_finite(values[i])) {
            return MIEN_NOT_FINITE;
        }
        constraints[i].value = mien_widen(values[i]);
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (constraints[earlier].trait == constraints[i].trait) {
                return MIEN_BAD_ARGUMENT;
            }
        }
        if (store_number(world, constraints[i].trait) !=
            store_number(world, constraints[0].trait)) {
            return MIEN_WRONG_SCOPE;
        }
    }
    return MIEN_OK;
}

/* Gives the furthest that any constraint is missed. */
static double change_slot(mien_world *world, uint32_t slot, mien_constraint *constraints,
                          uint32_t count, mien_verb verb, mien_store *store)
{
    uint32_t dirty = 0;
    for (uint32_t i = 0; i < count; i++) {
        dirty |= mien_write_flags(world, constraints[i].trait);
    }
    if (dirty) {
        mien_before_write(world, store, slot);
    }
    double furthest = mien_change_traits(world, slot, constraints, count, verb);
    if (dirty) {
        mien_after_write(world, store, slot, dirty);
    }
    return furthest;
}

/* `other` is the far end of a tie, or zero. */
static mien_status change_holder(mien_world *world, mien_entity entity, mien_key other,
                                 const mien_id *traits, const float *values, uint32_t count,
                                 mien_verb verb, float *miss)
{
    mien_status status = mien_check_world(world);
    mien_constraint constraints[MIEN_MAX_SETS];
    if (status == MIEN_OK) {
        status = mien_read_sets(world, traits, values, count, constraints);
    }
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_long_call(world, MIEN_RECORDED_SET, entity, other, verb, 0);
    mien_record_sets(world, traits, values, count);
    uint32_t store =
        count > 0 ? store_number(world, constraints[0].trait) : (uint32_t)MIEN_WORLD_STORE;
    uint32_t slot = store == MIEN_WORLD_STORE ? 0 : mien_slot_of(world, entity);
    if (other && store == MIEN_TIE_STORE) {
        slot = mien_claim_tie(world, slot, other);
        mien_start_tie(world, slot);
    } else {
        status = other ? MIEN_WRONG_SCOPE : check_holder(world, entity, store);
    }
    if (status != MIEN_OK) {
        return status;
    }
    double furthest = change_slot(world, slot, constraints, count, verb, &world->stores[store]);
    if (other) {
        mien_trim_ties(world);
    }
    if (miss) {
        *miss = (float)mien_clamp(furthest, 0, FLT_MAX);
    }
    return MIEN_OK;
}

MIEN_OUT_OF_LINE static mien_status change_one_trait(mien_world *world, mien_entity entity,
                                                     mien_id trait, float value, mien_verb verb,
                                                     mien_key other)
{
    return change_holder(world, entity, other, &trait, &value, 1, verb, NULL);
}

mien_status mien_set(mien_world *world, mien_entity entity, mien_id trait, float value)
{
    return change_one_trait(world, entity, trait, value, MIEN_ASSIGN, 0);
}

mien_status mien_add(mien_world *world, mien_entity entity, mien_id trait, float amount)
{
    return change_one_trait(world, entity, trait, amount, MIEN_ADD, 0);
}

mien_status mien_set_together(mien_world *world, mien_entity entity, const mien_id *traits,
                              const float *values, uint32_t count, float *miss)
{
    return change_holder(world, entity, 0, traits, values, count, MIEN_ASSIGN, miss);
}

/* ---- Ties ----------------------------------------------------------------------------------- */

mien_status mien_tie_get_by_key(mien_world *world, mien_key from, mien_key to, mien_id trait,
                                float *value)
{
    return to ? read_by_key(world, from, to, trait, value) : MIEN_BAD_ARGUMENT;
}

mien_status mien_tie_get(mien_world *world, mien_entity from, mien_entity to, mien_id trait,
                         float *value)
{
    mien_key keys[2];
    mien_status status = value ? mien_keys_of_ends(world, from, to, keys) : MIEN_BAD_ARGUMENT;
    return status == MIEN_OK ? read_by_key(world, keys[0], keys[1], trait, value) : status;
}

MIEN_OUT_OF_LINE static mien_status change_tie(mien_world *world, mien_entity from, mien_entity to,
                                               mien_id trait, float value, mien_verb verb)
{
    mien_key keys[2];
    mien_status status = mien_keys_of_ends(world, from, to, keys);
    return status == MIEN_OK ? change_one_trait(world, from, trait, value, verb, keys[1]) : status;
}

mien_status mien_tie_set(mien_world *world, mien_entity from, mien_entity to, mien_id trait,
                         float value)
{
    return change_tie(world, from, to, trait, value, MIEN_ASSIGN);
}

mien_status mien_tie_add(mien_world *world, mien_entity from, mien_entity to, mien_id trait,
                         float amount)
{
    return change_tie(world, from, to, trait, amount, MIEN_ADD);
}
