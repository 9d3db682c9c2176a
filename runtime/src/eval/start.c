/* Runs start expressions, and makes authored ties. */
#include "start.h"

#include "drift.h"
#include "social/ties.h"
#include "traits/definitions.h"
#include "traits/leaves.h"
#include "vm.h"

enum { MAX_START_PASSES = 64 };

/* Gives whether that changed any leaf. */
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

/* One leaf's start may read another's, so they are run until none changes. */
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

static void start_authored_tie(mien_world *world, uint32_t slot, const mien_authored_tie *authored)
{
    uint32_t tie = mien_claim_tie(world, slot, authored->to);
    if (tie == MIEN_NONE) {
        return;
    }
    world->ties[tie].roles |= authored->roles;
    if (authored->keeps.count > 0) {
        mien_start_tie(world, tie);
        mien_load_keeps(world, authored->keeps);
        mien_write_constraints(world, tie, world->constraints, authored->keeps.count);
        mien_resample(world, &world->stores[MIEN_TIE_STORE], &tie, 1);
    }
}

void mien_start_authored_ties(mien_world *world, uint32_t slot, uint32_t character)
{
    if (character == MIEN_NONE) {
        return;
    }
    const mien_character *record = mien_character_at(world->view, character);
    mien_start_authored_ties(world, slot, record->like);
    for (uint32_t i = record->ties.first; i < mien_span_end(record->ties); i++) {
        const mien_authored_tie *authored = mien_authored_tie_at(world->view, i);
        if (authored->to != world->slots[slot].key) {
            start_authored_tie(world, slot, authored);
        }
    }
}
