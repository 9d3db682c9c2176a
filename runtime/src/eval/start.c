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
    mien_worker *worker = world->worker;
    mien_span leaves = store->extent.leaves;
    int moved = 0;
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        uint32_t program = mien_trait_at(world->view, leaf)->start_program;
        if (program != MIEN_NONE && !world->authored[leaf]) {
            double before = mien_load_leaf(world, slot, leaf);
            mien_bind_one(world, store, slot);
            mien_frame frame = mien_frame_of(worker, &worker->self);
            mien_store_leaf(world, slot, leaf, *mien_run(worker, &frame, program));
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

/* The sets that one character in a chain of `like` has for its tie to a key. */
static mien_span sets_for_tie(const mien_view *view, const mien_character *character, mien_key to)
{
    mien_span none = {0, 0};
    for (uint32_t i = character->ties.first; i < mien_span_end(character->ties); i++) {
        if (mien_authored_tie_at(view, i)->to == to) {
            return mien_authored_tie_at(view, i)->keeps;
        }
    }
    return none;
}

int mien_reads_start(const mien_world *world, uint32_t tie, const mien_trait *leaf)
{
    const mien_view *view = world->view;
    if (tie == mien_no_tie(world) || leaf->start_program == MIEN_NONE) {
        return tie == mien_no_tie(world);
    }
    for (uint32_t at = world->slots[world->ties[tie].owner].character; at != MIEN_NONE;
         at = mien_character_at(view, at)->like) {
        mien_span sets = sets_for_tie(view, mien_character_at(view, at), world->ties[tie].to);
        for (uint32_t i = sets.first; i < mien_span_end(sets); i++) {
            if (mien_is_made_of(view, mien_trait_at(view, mien_keep_at(view, i)->trait), leaf)) {
                return 0;
            }
        }
    }
    return 1;
}

/* An heir's sets come after those that it inherits. The starts run before them, since a set of a
 * linked trait moves its leaves from there, and again after, since a start may read what was set.
 */
static void write_authored_values(mien_world *world, uint32_t tie)
{
    const mien_view *view = world->view;
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    const mien_character *chain[MIEN_MAX_LIKE_DEPTH + 1];
    uint32_t depth = 0;
    for (uint32_t at = world->slots[world->ties[tie].owner].character; at != MIEN_NONE;
         at = mien_character_at(view, at)->like) {
        MIEN_ASSERT(depth <= MIEN_MAX_LIKE_DEPTH);
        chain[depth++] = mien_character_at(view, at);
    }
    mien_reset_leaves(world, store, tie);
    world->ties[tie].has_values = 1;
    mien_start_leaves(world, store, tie);
    while (depth > 0) {
        mien_span sets = sets_for_tie(view, chain[--depth], world->ties[tie].to);
        mien_load_keeps(world, sets);
        mien_author_constraints(world, tie, world->constraints, sets.count);
    }
    mien_start_leaves(world, store, tie);
}

void mien_start_authored_tie(mien_world *world, uint32_t tie)
{
    write_authored_values(world, tie);
    world->ties[tie].flags |= MIEN_TIE_WAITING | MIEN_TIE_FRESH;
    world->has_waiting_ties = 1;
}

/* What was authored has drifted since, and is left as it is. */
static void write_awaited_starts(mien_world *world, uint32_t tie)
{
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    mien_span leaves = store->extent.leaves;
    mien_settle(world, store, &tie, 1);
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        world->authored[leaf] = !mien_reads_start(world, tie, mien_trait_at(world->view, leaf));
    }
    mien_start_leaves(world, store, tie);
}

void mien_start_tie(mien_world *world, uint32_t tie)
{
    mien_tie *record = &world->ties[tie];
    if (!record->has_values) {
        mien_reset_leaves(world, &world->stores[MIEN_TIE_STORE], tie);
        record->has_values = 1;
        mien_start_leaves(world, &world->stores[MIEN_TIE_STORE], tie);
    } else if (record->flags & MIEN_TIE_FRESH) {
        write_authored_values(world, tie);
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
