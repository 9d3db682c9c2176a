/* Reading and writing traits. */
#include "traits.h"

#include "drift.h"
#include "demands.h"
#include "maths.h"
#include "vm.h"

static void load_listed_leaves(mien_world *world, uint32_t slot)
{
    mien_solver *solver = &world->scratch.solver;
    for (uint32_t i = 0; i < solver->count; i++) {
        solver->leaves[solver->list[i]].value = mien_load_leaf(world, slot, solver->list[i]);
    }
}

double mien_stored_value(mien_world *world, uint32_t slot, uint32_t trait)
{
    mien_solver *solver = &world->scratch.solver;
    mien_solver_clear(solver);
    mien_solver_include(solver, trait);
    load_listed_leaves(world, slot);
    return mien_solver_read(solver, trait);
}

double mien_write_demands(mien_world *world, uint32_t slot, mien_demand *demands, uint32_t count)
{
    mien_solver *solver = &world->scratch.solver;
    mien_sort_demands(demands, count);
    mien_solver_clear(solver);
    for (uint32_t i = 0; i < count; i++) {
        mien_solver_include(solver, demands[i].trait);
    }
    load_listed_leaves(world, slot);
    double miss = mien_meet_demands(solver, demands, count);
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_store_leaf(world, slot, solver->list[i], solver->leaves[solver->list[i]].value);
    }
    return miss;
}

mien_status mien_get_batch(mien_world *world, const mien_entity *entities, uint32_t count,
                           mien_id trait, float *values)
{
    if (!world || (count > 0 && (!entities || !values))) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_all_alive(world, entities, count)) {
        return MIEN_NO_ENTITY;
    }
    uint32_t index = mien_find(&world->view, MIEN_TRAITS, trait);
    if (index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    mien_group *group = &world->scratch.self;
    for (uint32_t done = 0; done < count; done += group->count) {
        uint32_t size = mien_next_group_size(entities + done, count - done);
        mien_bind_entities(world, group, entities + done, size);
        memcpy(values + done, mien_trait_row(world, group, index), size * sizeof *values);
    }
    return MIEN_OK;
}

mien_status mien_get(mien_world *world, mien_entity entity, mien_id trait, float *value)
{
    return mien_get_batch(world, &entity, 1, trait, value);
}

/* Turns the caller's sets into demands, or says why not. */
static mien_status read_demands(const mien_world *world, const mien_id *traits, const float *values,
                              uint32_t count, mien_demand *demands)
{
    for (uint32_t i = 0; i < count; i++) {
        demands[i].trait = mien_find(&world->view, MIEN_TRAITS, traits[i]);
        if (demands[i].trait == MIEN_NONE) {
            return MIEN_NOT_FOUND;
        }
        if (mien_trait_at(&world->view, demands[i].trait)->form == MIEN_FORMULA) {
            return MIEN_READ_ONLY;
        }
        if (!mien_is_finite(values[i])) {
            return MIEN_NOT_FINITE;
        }
        demands[i].value = mien_widen(values[i]);
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (demands[earlier].trait == demands[i].trait) {
                return MIEN_BAD_ARGUMENT;
            }
        }
    }
    return MIEN_OK;
}

typedef enum change_mode { CHANGE_TO, CHANGE_BY } change_mode;

static mien_status change(mien_world *world, mien_entity entity, const mien_id *traits,
                          const float *values, uint32_t count, change_mode mode, float *miss)
{
    if (!world || count > MIEN_MAX_SETS || (count > 0 && (!traits || !values))) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_is_alive(world, entity)) {
        return MIEN_NO_ENTITY;
    }
    mien_demand demands[MIEN_MAX_SETS];
    mien_status status = read_demands(world, traits, values, count, demands);
    if (status != MIEN_OK) {
        return status;
    }

    uint32_t slot = mien_slot_of(entity);
    int stirs = 0;
    for (uint32_t i = 0; i < count; i++) {
        stirs |= mien_trait_at(&world->view, demands[i].trait)->flags & MIEN_TRAIT_STIRS;
    }
    if (stirs) {
        mien_settle(world, slot, 1);
    }
    for (uint32_t i = 0; mode == CHANGE_BY && i < count; i++) {
        demands[i].value += mien_stored_value(world, slot, demands[i].trait);
    }
    world->scratch.solver.adding = mode == CHANGE_BY;
    double furthest = mien_write_demands(world, slot, demands, count);
    world->scratch.solver.adding = 0;
    if (stirs) {
        mien_resample(world, slot, 1);
    }
    if (miss) {
        *miss = (float)mien_clamp(furthest, 0, FLT_MAX);
    }
    return MIEN_OK;
}

mien_status mien_set(mien_world *world, mien_entity entity, mien_id trait, float value)
{
    return change(world, entity, &trait, &value, 1, CHANGE_TO, NULL);
}

mien_status mien_add(mien_world *world, mien_entity entity, mien_id trait, float amount)
{
    return change(world, entity, &trait, &amount, 1, CHANGE_BY, NULL);
}

mien_status mien_set_together(mien_world *world, mien_entity entity, const mien_id *traits,
                              const float *values, uint32_t count, float *miss)
{
    return change(world, entity, traits, values, count, CHANGE_TO, miss);
}
