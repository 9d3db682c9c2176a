/* Scans for targets, scores them a batch at a time, and keeps the nearest of those that pass. */
#include "candidates.h"

#include "eval/score.h"
#include "eval/vm.h"
#include "retries.h"
#include "targets.h"

#include <string.h>

typedef struct target_finder {
    mien_worker *worker;
    const mien_target_query *query;
    mien_targets *found;
    uint32_t most;

    /* The candidates that wait to be scored together. */
    uint32_t count;
    uint64_t obstructed;
    double ranks[MIEN_LANES];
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

static void start_target_scan(mien_scan *scan, const mien_world *world,
                              const mien_target_query *query)
{
    const mien_behaviour *behaviour = query->behaviour;
    mien_search search = {behaviour->sort, behaviour->among, behaviour->range,
                          behaviour->role, query->action,    query->word};
    mien_start_scan(scan, world, query->slot, &search);
}

/* Equal ranks go by key, so that the order does not depend on slots. */
MIEN_COMMON int ranks_before(const mien_world *world, const mien_target *a, const mien_target *b)
{
    return a->rank != b->rank ? a->rank < b->rank
                              : world->slots[a->slot].key < world->slots[b->slot].key;
}

MIEN_OUT_OF_LINE static void shortlist_target(const target_finder *finder, mien_target target)
{
    const mien_world *world = finder->worker->world;
    const mien_target_query *query = finder->query;
    mien_targets *found = finder->found;
    int is_full = found->count == finder->most;
    int has_a_place = !is_full || ranks_before(world, &target, &found->items[found->count - 1]);
    if ((!has_a_place && !(query->flags & MIEN_FIND_TOTAL)) ||
        !mien_is_unhidden(world, query->slot, query->behaviour->among, target.slot)) {
        return;
    }
    found->total++;
    if (has_a_place) {
        found->count += !is_full;
        uint32_t place = found->count - 1;
        for (; place > 0 && ranks_before(world, &target, &found->items[place - 1]); place--) {
            found->items[place] = found->items[place - 1];
        }
        found->items[place] = target;
    }
}

/* Gives a bit for each pair that the filter keeps. */
static uint64_t score_pairs(const target_finder *finder, float *scores)
{
    mien_worker *worker = finder->worker;
    const mien_target_query *query = finder->query;
    if (query->criteria.count == 0 && !query->filter) {
        return UINT64_MAX;
    }
    mien_frame frame = mien_open_frame(worker, &worker->pair, finder->pairs, finder->count);
    uint8_t owners[MIEN_LANES];
    if (MIEN_SHORTCUTS && query->lane != MIEN_NONE) {
        memset(owners, (int)query->lane, sizeof owners);
        worker->pair.owners = owners;
    }
    mien_score(worker, &frame, query->criteria, scores, NULL);
    uint64_t kept = query->filter ? query->filter(query->user, worker, &frame) : UINT64_MAX;
    worker->pair.owners = NULL;
    return kept;
}

static void test_pairs(target_finder *finder)
{
    const mien_target_query *query = finder->query;
    mien_row scores;
    /* The kernels read on to the end of a vector, so every lane needs some number. */
    finder->worker->world->wide.fill(scores.lanes, query->score, MIEN_LANES);
    uint64_t kept = score_pairs(finder, scores.lanes) & ~finder->obstructed;
    for (uint32_t i = 0; i < finder->count; i++) {
        int passes = kept >> i & 1 && scores.lanes[i] > 0;
        if (passes == !(query->flags & MIEN_FIND_REJECTED)) {
            mien_target target = {finder->ranks[i], finder->pairs[i].target.slot, scores.lanes[i]};
            shortlist_target(finder, target);
        }
    }
    finder->count = 0;
    finder->obstructed = 0;
}

static void add_pair(target_finder *finder, uint32_t target, double rank)
{
    const mien_world *world = finder->worker->world;
    const mien_target_query *query = finder->query;
    if (query->action != MIEN_NONE && !(query->flags & MIEN_FIND_OBSTRUCTED) &&
        mien_pair_obstacle(world, query->slot, query->action, target)) {
        if (!(query->flags & MIEN_FIND_REJECTED)) {
            return;
        }
        finder->obstructed |= UINT64_C(1) << finder->count;
    }
    finder->ranks[finder->count] = rank;
    mien_set_lane(world, &finder->pairs[finder->count++], query->slot, target);
}

static void scan_for_targets(target_finder *finder)
{
    const mien_world *world = finder->worker->world;
    const mien_target_query *query = finder->query;
    const mien_targets *found = finder->found;
    int is_sweep = query->action != MIEN_NONE &&
                   !(query->flags & (MIEN_FIND_REJECTED | MIEN_FIND_OBSTRUCTED)) &&
                   mien_is_sweeping(world, query->slot, query->action);
    finder->most = is_sweep ? 1 : finder->most;
    mien_scan scan;
    start_target_scan(&scan, world, query);
    for (uint32_t slot = mien_scan_next(&scan); slot != MIEN_NONE; slot = mien_scan_next(&scan)) {
        add_pair(finder, slot, is_sweep ? mien_sweep_rank(world, query->slot, slot) : scan.rank);
        if (finder->count < MIEN_LANES) {
            continue;
        }
        test_pairs(finder);
        if (found->count == finder->most && !is_sweep && !(query->flags & MIEN_FIND_TOTAL)) {
            mien_narrow_scan(&scan, found->items[found->count - 1].rank);
        }
    }
}

void mien_find_targets(mien_worker *worker, const mien_target_query *query, mien_targets *found)
{
    const mien_world *world = worker->world;
    uint32_t limit = world->def.candidates;
    target_finder finder;
    finder.worker = worker;
    finder.query = query;
    finder.found = found;
    finder.most = query->most > 0 && query->most < limit ? query->most : limit;
    finder.count = 0;
    finder.obstructed = 0;
    found->count = found->total = 0;
    if (query->behaviour->sort == MIEN_SORT_NOBODY) {
        add_pair(&finder, world->nobody, 0);
    } else {
        scan_for_targets(&finder);
    }
    if (finder.count > 0) {
        test_pairs(&finder);
    }
}

int mien_is_candidate(const mien_world *world, const mien_target_query *query, uint32_t target)
{
    if (query->behaviour->sort == MIEN_SORT_NOBODY) {
        return target == world->nobody;
    }
    mien_scan scan;
    start_target_scan(&scan, world, query);
    uint32_t slot = mien_scan_next(&scan);
    while (slot != MIEN_NONE && slot != target) {
        slot = mien_scan_next(&scan);
    }
    return slot != MIEN_NONE && mien_is_unhidden(world, query->slot, query->behaviour->among, slot);
}
