/* A shortcut for a shared problem (see problem.h) whose leaves are only ever assigned 0 or 1. A
 * state is then one word, and an operator is a few masks. It gives just what a blind search would.
 */
#ifndef MIEN_FLAGS_H
#define MIEN_FLAGS_H

#include "search.h"

/* Fills in the planner's `flags`, with no operators if the problem is not of this kind. */
void mien_find_flags(mien_planner *planner);

/* Searches for a lane of the worker's `self`, with nothing blocked. Gives MIEN_PLAN_FOUND and the
 * plan, or MIEN_PLAN_NONE, or else MIEN_PLAN_PAUSED if this needs the usual search. */
mien_search_result mien_search_flags(mien_planner *planner, uint32_t lane,
                                     const mien_purpose *purpose, mien_kept_plan *plan);

#endif
