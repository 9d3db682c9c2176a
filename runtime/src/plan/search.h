/* A* over the states of a problem that has been posed. It can stop after any node and go on in a
 * later tick. */
#ifndef MIEN_SEARCH_H
#define MIEN_SEARCH_H

#include "planner.h"

/* A step is looked at one time after another up to this many, and beyond that in leaps. */
enum { MIEN_FEW_REPEATS = 16, MIEN_MAX_REPEATS = 1 << 30 };

enum {
    /* So many new nodes, steps along a path, or reads by the evaluator count as much against the
     * budget as expanding one node. */
    MIEN_NODES_PER_UNIT = 16,
    MIEN_LOOKUPS_PER_UNIT = 64,
    MIEN_BLIND_WORK = 16 /* that a blind search may do */
};

/* The `gain` of a state that meets the goal. */
#define MIEN_WHOLE_GAIN 1e6f

/* Starts a search that goes round whatever is blocked. */
void mien_start_search(mien_planner *planner, uint32_t strategy, float bound);

/* Searches by each strategy in turn, and through what is blocked for now if there is no way round.
 * It takes from the planner's `budget` about one for each node that it expands, except while it is
 * MIEN_BLIND, and may overdraw it by one node's work. A search that fails still leaves in `nearest`
 * the best that it came to. */
mien_search_result mien_run_search(mien_planner *planner);

/* Whether a search that has ended so has a path that is worth following. Part of the way is, if the
 * rest is only too far off to be seen, or if someone else might supply what is missing. */
MIEN_COMMON int mien_has_path(const mien_planner *planner, mien_search_result result)
{
    return planner->state.nearest != 0 && (result != MIEN_PLAN_NONE || planner->state.may_get_help);
}

/* These restore a search that was saved. Adding gives false if the node does not fit. */
static inline void mien_drop_nodes(mien_planner *planner)
{
    planner->node_count = 0;
    planner->heap = planner->tree = MIEN_NONE;
}

int mien_restore_node(mien_planner *planner, const mien_node *node);

#endif
