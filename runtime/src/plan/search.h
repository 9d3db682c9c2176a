/* A* over the states of a problem that has been posed. It can stop after any node and go on in a
 * later tick. */
#ifndef MIEN_SEARCH_H
#define MIEN_SEARCH_H

#include "planner.h"

typedef enum mien_search_result {
    MIEN_PLAN_FOUND,   /* the path to `nearest` */
    MIEN_PLAN_BEGUN,   /* the path to `nearest` looks best, but is too long to follow further */
    MIEN_PLAN_NONE,    /* there is none that costs less than the bound */
    MIEN_PLAN_NO_ROOM, /* the search cannot go on */
    MIEN_PLAN_PAUSED   /* the budget is spent, and the search can go on */
} mien_search_result;

/* A step is looked at one time after another up to this many, and beyond that in leaps. */
enum { MIEN_FEW_REPEATS = 16, MIEN_MAX_REPEATS = 1 << 30 };

/* A `nearest_gap` from here up is that of a state which only prepares the way: the estimate is
 * lower, but the goal's own gaps are not. */
#define MIEN_NO_NEARER 1e6f

/* With `takes_part`, a search that fails still leaves in `nearest` the best that it came to. */
void mien_start_search(mien_planner *planner, uint32_t strategy, float bound, int takes_part);

/* Takes from `budget` about one for each node that it expands. */
mien_search_result mien_continue_search(mien_planner *planner, uint32_t *budget);

/* Empties the search, and adds a node to it as it is. These also restore one that was saved. */
void mien_clear_search(mien_planner *planner, uint32_t strategy);
void mien_append_node(mien_planner *planner, const mien_node *node);

#endif
