/* Moves values between the stores and the solver. */
#include "leaves.h"

#include "constraints.h"
#include "format/maths.h"

double mien_load_leaf(mien_world *world, uint32_t slot, uint32_t leaf)
{
    const mien_trait *trait = mien_world_trait(world, leaf);
    const mien_store *store = mien_store_of(world, leaf);
    uint32_t column = leaf - store->extent.leaves.first;
    double value = *mien_cell(&store->values, column, slot);
    return mien_clamp(value + *mien_cell(&store->residues, column, slot), trait->min, trait->max);
}

void mien_store_leaf(mien_world *world, uint32_t slot, uint32_t leaf, double value)
{
    const mien_trait *trait = mien_world_trait(world, leaf);
    const mien_store *store = mien_store_of(world, leaf);
    uint32_t column = leaf - store->extent.leaves.first;
    if (trait->flags & MIEN_TRAIT_NAMED) {
        value = (double)(int64_t)(mien_clamp(value, trait->min, trait->max) + 0.5);
    }
    double bounded = mien_clamp(value, trait->min, trait->max);
    float rounded = mien_narrow(bounded);
    *mien_cell(&store->values, column, slot) = rounded;
    *mien_cell(&store->residues, column, slot) = mien_narrow(bounded - rounded);
}

static void load_listed_leaves(mien_world *world, uint32_t slot)
{
    mien_solver *solver = world->solver;
    for (uint32_t i = 0; i < solver->count; i++) {
        solver->leaves[solver->list[i]].value = mien_load_leaf(world, slot, solver->list[i]);
    }
}

double mien_stored_value(mien_world *world, uint32_t slot, uint32_t trait)
{
    mien_solver *solver = world->solver;
    mien_clear_unknowns(solver);
    mien_add_unknowns(solver, trait);
    load_listed_leaves(world, slot);
    return mien_solved_value(solver, trait);
}

double mien_write_constraints(mien_world *world, uint32_t slot, mien_constraint *constraints,
                              uint32_t count)
{
    mien_solver *solver = world->solver;
    mien_pose_constraints(solver, constraints, count);
    load_listed_leaves(world, slot);
    double miss = mien_meet_constraints(solver, constraints, count);
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_store_leaf(world, slot, solver->list[i], solver->leaves[solver->list[i]].value);
    }
    return miss;
}

void mien_reset_leaves(mien_world *world, mien_store *store, uint32_t slot)
{
    mien_span leaves = store->extent.leaves;
    store->anchors[slot] = world->now;
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        mien_store_leaf(world, slot, leaf, mien_widen(mien_world_trait(world, leaf)->start));
        world->authored[leaf] = 0;
    }
}

uint32_t mien_dirty_flags(mien_world *world, uint32_t trait)
{
    const mien_trait *record = mien_world_trait(world, trait);
    if (!(record->flags & MIEN_TRAIT_DIRTIES_DRIFT)) {
        return 0;
    }
    /* A sample that read a drifting leaf would be live, so if none is, no sample reads this one. */
    int is_unsampled = record->form == MIEN_LEAF && record->drift != MIEN_NONE &&
                       !mien_store_of(world, trait)->is_live;
    return is_unsampled ? MIEN_MUST_SETTLE : MIEN_MUST_SETTLE | MIEN_MUST_RESAMPLE;
}

double mien_change_traits(mien_world *world, uint32_t slot, mien_constraint *constraints,
                          uint32_t count, mien_verb verb)
{
    for (uint32_t i = 0; verb == MIEN_ADD && i < count; i++) {
        constraints[i].value += mien_stored_value(world, slot, constraints[i].trait);
    }
    world->solver->is_adding = verb == MIEN_ADD;
    double furthest = mien_write_constraints(world, slot, constraints, count);
    world->solver->is_adding = 0;
    return furthest;
}
