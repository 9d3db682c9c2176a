/* Runs start expressions, and gives ties their first values. */
#include "start.h"

#include "drift.h"
#include "social/ties.h"
#include "traits/definitions.h"
#include "traits/leaves.h"
#include "vm.h"
#include "world/keys.h"

enum { MAX_START_PASSES = 64 };

/* Gives whether that changed any leaf. */
static int run_each_start(mien_world *world, mien_store *store, uint32_t slot)
{
    mien_span leaves = store->extent.leaves;
    int moved = 0;
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        uint32_t program = mien_world_trait(world, leaf)->start_program;
        if (program != MIEN_NONE && !world->authored[leaf]) {
            double before = mien_load_leaf(world, slot, leaf);
            mien_bind_one(world, store, slot);
            mien_store_leaf(world, slot, leaf, *mien_run_on(&world->worker->self, program));
            moved |= mien_load_leaf(world, slot, leaf) != before;
        }
    }
    return moved;
}

/* One leaf's start may read another's, so they are run until none changes. */
void mien_run_starts(mien_world *world, mien_store *store, uint32_t slot)
{
    int passes_left = MAX_START_PASSES;
    while (passes_left > 0 && run_each_start(world, store, slot)) {
        passes_left--;
    }
}

void mien_start_leaves(mien_world *world, mien_store *store, uint32_t slot)
{
    mien_run_starts(world, store, slot);
    mien_resample(world, store, &slot, 1);
}

/* ---- Ties ----------------------------------------------------------------------------------- */

static uint32_t list_tie_sets(const mien_world *world, uint32_t tie, mien_span *sets)
{
    return mien_define_tie(world, world->ties[tie].owner, world->ties[tie].to, sets).set_count;
}

int mien_reads_start(const mien_world *world, uint32_t tie, const mien_trait *leaf)
{
    const mien_view *view = world->view;
    if (tie == mien_no_tie(world) || leaf->start_program == MIEN_NONE) {
        return tie == mien_no_tie(world);
    }
    mien_span all[MIEN_MAX_TIE_SETS];
    for (uint32_t left = list_tie_sets(world, tie, all); left-- > 0;) {
        mien_span sets = all[left];
        for (uint32_t i = sets.first; i < mien_span_end(sets); i++) {
            if (mien_is_made_of(view, mien_trait_at(view, mien_keep_at(view, i)->trait), leaf)) {
                return 0;
            }
        }
    }
    return 1;
}

/* A fresh tie has authored sets, an heir's after those that it inherits. The starts run before
 * them, since a set of a linked trait moves its leaves from there, and again after, since a start
 * may read what was set. */
static void write_first_values(mien_world *world, uint32_t tie)
{
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    mien_tie *record = &world->ties[tie];
    mien_reset_leaves(world, store, tie);
    record->has_values = 1;
    mien_start_leaves(world, store, tie);
    if (record->flags & MIEN_TIE_FRESH) {
        mien_span all[MIEN_MAX_TIE_SETS];
        for (uint32_t left = list_tie_sets(world, tie, all); left-- > 0;) {
            mien_span sets = all[left];
            mien_load_keeps(world, sets);
            mien_author_constraints(world, tie, world->constraints, sets.count);
        }
        mien_start_leaves(world, store, tie);
    }
}

void mien_start_authored_tie(mien_world *world, uint32_t tie)
{
    world->ties[tie].flags |= MIEN_TIE_WAITING | MIEN_TIE_FRESH;
    write_first_values(world, tie);
    world->has_waiting_ties = 1;
}

/* What was authored has drifted since, and is left as it is. */
static void write_awaited_starts(mien_world *world, uint32_t tie)
{
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    mien_span leaves = store->extent.leaves;
    mien_settle(world, store, &tie, 1);
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        world->authored[leaf] = !mien_reads_start(world, tie, mien_world_trait(world, leaf));
    }
    mien_start_leaves(world, store, tie);
}

void mien_start_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    if (!record->has_values || record->flags & MIEN_TIE_FRESH) {
        write_first_values(world, tie);
    } else if (record->flags & MIEN_TIE_WAITING) {
        write_awaited_starts(world, tie);
    }
    record->flags &= (uint8_t) ~(MIEN_TIE_WAITING | MIEN_TIE_FRESH);
}

void mien_start_waiting_ties(mien_world *world)
{
    if (!world->has_newcomers || !world->has_waiting_ties) {
        return;
    }
    world->has_newcomers = world->has_waiting_ties = 0;
    for (uint32_t slot = mien_first_known(world); slot != world->nobody;
         slot = mien_next_known(world, slot)) {
        for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
             tie = mien_next_tie(world, tie)) {
            mien_tie *record = &world->ties[tie];
            if (!(record->flags & MIEN_TIE_WAITING)) {
                continue;
            }
            if (mien_slot_by_key(world, record->to) != world->nobody) {
                mien_start_tie(world, tie);
            } else {
                record->flags &= (uint8_t)~MIEN_TIE_FRESH;
                world->has_waiting_ties = 1;
            }
        }
    }
}
