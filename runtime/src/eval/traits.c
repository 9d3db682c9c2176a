#include "traits.h"

#include "drift.h"
#include "format/maths.h"
#include "traits/constraints.h"
#include "vm.h"

enum { MAX_START_PASSES = 64 };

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
        mien_store_leaf(world, slot, leaf, mien_widen(mien_trait_at(world->view, leaf)->start));
        world->authored[leaf] = 0;
    }
}

/* Gives whether any leaf was somewhere else. */
static int run_starts(mien_world *world, mien_store *store, uint32_t slot)
{
    mien_worker *worker = world->worker;
    mien_span leaves = store->extent.leaves;
    int moved = 0;
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        uint32_t program = mien_trait_at(world->view, leaf)->start_program;
        if (program != MIEN_NONE && !world->authored[leaf]) {
            double before = mien_load_leaf(world, slot, leaf);
            mien_bind(worker, &worker->self, store, &slot, 1);
            mien_frame frame = mien_frame_of(worker, &worker->self);
            mien_store_leaf(world, slot, leaf, *mien_run(worker, &frame, program));
            moved |= mien_load_leaf(world, slot, leaf) != before;
        }
    }
    return moved;
}

/* One leaf's start may read another's, so go round until all are still. */
void mien_start_leaves(mien_world *world, mien_store *store, uint32_t slot)
{
    int passes_left = MAX_START_PASSES;
    while (passes_left > 0 && run_starts(world, store, slot)) {
        passes_left--;
    }
    mien_resample(world, store, &slot, 1);
}

void mien_start_tie(mien_world *world, uint32_t tie)
{
    if (!world->ties[tie].has_values) {
        mien_reset_leaves(world, &world->stores[MIEN_TIE_STORE], tie);
        world->ties[tie].has_values = 1;
        mien_start_leaves(world, &world->stores[MIEN_TIE_STORE], tie);
    }
}

/* A sample that read a drifting leaf would be live. */
uint32_t mien_dirty_flags(mien_world *world, uint32_t trait)
{
    const mien_trait *record = mien_trait_at(world->view, trait);
    if (!(record->flags & MIEN_TRAIT_DIRTIES_DRIFT)) {
        return 0;
    }
    int is_unsampled = record->form == MIEN_LEAF && record->drift != MIEN_NONE &&
                       !mien_store_of(world, trait)->is_live;
    return is_unsampled ? MIEN_MUST_SETTLE : MIEN_MUST_SETTLE | MIEN_MUST_RESAMPLE;
}

double mien_change(mien_world *world, uint32_t slot, mien_constraint *constraints, uint32_t count,
                   mien_verb verb)
{
    for (uint32_t i = 0; verb == MIEN_ADD && i < count; i++) {
        constraints[i].value += mien_stored_value(world, slot, constraints[i].trait);
    }
    world->solver->is_adding = verb == MIEN_ADD;
    double furthest = mien_write_constraints(world, slot, constraints, count);
    world->solver->is_adding = 0;
    return furthest;
}
