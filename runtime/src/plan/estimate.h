/* Estimates the cost of reaching the goal, and finds out why it cannot be reached. */
#ifndef MIEN_ESTIMATE_H
#define MIEN_ESTIMATE_H

#include "planner.h"

/* The estimate from the supposed state, in which the goal is not met, by a strategy after
 * MIEN_BLIND. It is MIEN_UNREACHABLE or more only if there is certainly no plan. */
float mien_estimate(mien_planner *planner);

/* After a search with estimates has found no plan: the criterion that nothing could meet. It is
 * MIEN_NONE if each can be met, but not all together. */
uint32_t mien_find_unmet(mien_planner *planner);

#endif
