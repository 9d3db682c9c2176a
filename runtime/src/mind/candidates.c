/* Scans for targets, scores them a batch at a time, and keeps the best of those that pass. */
#include "candidates.h"

#include "eval/score.h"
#include "eval/vm.h"
#include "retries.h"
#include "targets.h"

#include <string.h>

typedef struct target_finder {
    mien_worker *worker;
    const mien_world *world;
    const mien_target_query *query;
    mien_targets *found;
    uint32_t most;   /* to list */
    uint32_t enough; /* to find before the search closes in */
    double furthest; /* the rank of the furthest of those */
    int by_rank;     /* the list goes by rank alone, and not first by score */

    /* The candidates that wait to be scored together. */
    uint32_t count;
    uint64_t obstructed;
    mien_target waiting[MIEN_LANES];
    mien_lane pairs[MIEN_LANES];
} target_finder;

MIEN_OUT_OF_LINE void mien_open_query(mien_target_query *query, uint32_t slot,
                                      const mien_behaviour *behaviour, uint32_t action)
{
    memset(query, 0, sizeof *query);
    query->slot = slot;
    query->behaviour = behaviour;
    query->action = action;
    query->score = 1;
    query->lane = MIEN_NONE;
}

static void open_target_scan(mien_scan *scan, const mien_world *world,
                             const mien_target_query *query)
{
    const mien_behaviour *behaviour = query->behaviour;
    mien_open_scan(scan, world, query->slot, behaviour->sort, behaviour->among, behaviour->range);
    scan->role = behaviour->role;
    scan->behaviour = behaviour->option.label.id;
}

static uint32_t next_candidate(mien_scan *scan, const mien_target_query *query)
{
    const mien_world *world = scan->world;
    for (;;) {
        uint32_t slot = mien_scan_next(scan);
        if (slot == MIEN_NONE ||
            ((scan->sort != MIEN_SORT_THING || query->action == MIEN_NONE ||
              mien_offers(world->view, world->slots[slot].character, query->action)) &&
             (!query->word || mien_ref_is(world, mien_ref_at(world, slot), query->word)))) {
            return slot;
        }
    }
}

/* Equal ranks go by key, so that the order does not depend on slots. */
static int is_listed_before(const target_finder *finder, const mien_target *a, const mien_target *b)
{
    if (!finder->by_rank && a->score != b->score) {
        return a->score > b->score;
    }
    const mien_slot *slots = finder->world->slots;
    return a->rank != b->rank ? a->rank < b->rank : slots[a->slot].key < slots[b->slot].key;
}

/* The list has room for one more than it keeps. */
static void list_target(target_finder *finder, const mien_target *target)
{
    mien_targets *found = finder->found;
    if (found->total++ < finder->enough && target->rank > finder->furthest) {
        finder->furthest = target->rank;
    }
    mien_target *place = found->items + found->count;
    for (; place > found->items && is_listed_before(finder, target, place - 1); place--) {
        *place = place[-1];
    }
    *place = *target;
    found->count += found->count < finder->most;
}

/* Gives a bit for each pair that the filter keeps. */
static uint64_t score_pairs(const target_finder *finder, float *scores)
{
    mien_worker *worker = finder->worker;
    const mien_target_query *query = finder->query;
    finder->world->wide.fill(scores, query->score, finder->count);
    if (MIEN_SHORTCUTS && query->criteria.count == 0 && !query->filter) {
        return UINT64_MAX;
    }
    mien_frame frame;
    mien_open_frame(&frame, &worker->pair, finder->pairs, finder->count);
    uint8_t owners[MIEN_LANES];
    if (MIEN_SHORTCUTS && query->lane != MIEN_NONE) {
        memset(owners, (int)query->lane, sizeof owners);
        worker->pair.owners = owners;
    }
    mien_score(&frame, query->criteria, scores, NULL);
    uint64_t kept = query->filter ? query->filter(query->user, &frame) : UINT64_MAX;
    if (MIEN_SHORTCUTS) {
        worker->pair.owners = NULL;
    }
    return kept;
}

static void test_pairs(target_finder *finder)
{
    const mien_target_query *query = finder->query;
    mien_row scores;
    uint64_t kept = score_pairs(finder, scores.lanes) & ~finder->obstructed;
    for (uint32_t i = 0; i < finder->count; i++) {
        mien_target *target = &finder->waiting[i];
        target->score = scores.lanes[i];
        int passes = kept >> i & 1 && target->score > 0;
        if (passes == !(query->flags & MIEN_FIND_REJECTED) &&
            mien_is_unhidden(finder->world, query->slot, query->behaviour->among, target->slot,
                             finder->worker->tape)) {
            list_target(finder, target);
        }
    }
    finder->count = 0;
    finder->obstructed = 0;
}

static void add_pair(target_finder *finder, uint32_t target, double rank)
{
    const mien_target_query *query = finder->query;
    if (query->action != MIEN_NONE && !(query->flags & MIEN_FIND_OBSTRUCTED) &&
        mien_pair_obstacle(finder->world, query->slot, query->action, target)) {
        if (!(query->flags & MIEN_FIND_REJECTED)) {
            return;
        }
        finder->obstructed |= UINT64_C(1) << finder->count;
    }
    finder->waiting[finder->count].rank = rank;
    finder->waiting[finder->count].slot = target;
    mien_set_lane(finder->world, &finder->pairs[finder->count++], query->slot, target);
}

static void scan_for_targets(target_finder *finder)
{
    const mien_world *world = finder->world;
    const mien_target_query *query = finder->query;
    int is_sweep = !(query->flags & (MIEN_FIND_REJECTED | MIEN_FIND_OBSTRUCTED)) &&
                   mien_is_sweeping(world, query->slot, query->action);
    if (is_sweep) {
        finder->by_rank = 1;
        finder->most = 1;
        finder->enough = UINT32_MAX;
    }
    mien_scan scan;
    open_target_scan(&scan, world, query);
    scan.tape = finder->worker->tape;
    for (uint32_t slot = 0; (slot = next_candidate(&scan, query)) != MIEN_NONE;) {
        add_pair(finder, slot, is_sweep ? mien_sweep_rank(world, query->slot, slot) : scan.rank);
        if (finder->count < MIEN_LANES) {
            continue;
        }
        test_pairs(finder);
        if (finder->found->total >= finder->enough) {
            mien_narrow_scan(&scan, finder->furthest);
            finder->worker->was_cut_short |= finder->found->items->score < query->score;
        }
    }
}

MIEN_OUT_OF_LINE static void run_finder(target_finder *finder)
{
    const mien_target_query *query = finder->query;
    finder->world = finder->worker->world;
    finder->most = query->flags & MIEN_FIND_BEST_THREE ? 3 : (uint32_t)MIEN_MAX_PER_ENTITY;
    finder->enough = query->flags & MIEN_FIND_TOTAL ? UINT32_MAX : finder->world->def.candidates;
    if (query->most > 0) {
        finder->most = finder->enough = query->most;
    }
    finder->furthest = 0;
    finder->by_rank = (query->flags & MIEN_FIND_REJECTED) != 0;
    finder->count = 0;
    finder->obstructed = 0;
    finder->found->count = finder->found->total = 0;
    if (query->behaviour->sort == MIEN_SORT_NOBODY) {
        add_pair(finder, finder->world->nobody, 0);
    } else {
        scan_for_targets(finder);
    }
    if (finder->count > 0) {
        test_pairs(finder);
    }
}

void mien_find_targets(mien_worker *worker, const mien_target_query *query, mien_targets *found)
{
    target_finder finder;
    finder.worker = worker;
    finder.query = query;
    finder.found = found;
    run_finder(&finder);
}
