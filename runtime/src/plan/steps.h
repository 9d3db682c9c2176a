/* Turns a search's path into a plan that can be kept, and checks one against a problem. */
#ifndef MIEN_STEPS_H
#define MIEN_STEPS_H

#include "eval/score.h"
#include "planner.h"

#include <string.h>

/* Writes the path to the search's `nearest`, or as much of it as fits. */
void mien_take_plan(const mien_planner *planner, mien_kept_plan *plan);

/* Gives null if the problem has no such operator that can ever be used. */
mien_operator *mien_operator_of_step(const mien_planner *planner, const mien_plan_step *step);

/* Whether something stands in the way of the first step of a plan that works. */
MIEN_COMMON int mien_must_wait(const mien_planner *planner, const mien_kept_plan *plan)
{
    const mien_operator *op = mien_operator_of_step(planner, plan->steps);
    return !op || op->blocked;
}

/* Simulates a plan from the actual state, starting at its step `first`, and gives its cost. That is
 * MIEN_UNREACHABLE if a step cannot be done, or if a whole plan no longer meets the goal. What is
 * blocked for now is taken to clear. Each step is noted if there is a recorder. */
float mien_check_plan(mien_planner *planner, const mien_kept_plan *plan, uint32_t first,
                      mien_recorder *recorder);

/* Copies a plan but for its unused steps, which are left as they are. */
static inline void mien_copy_plan(mien_kept_plan *to, const mien_kept_plan *from)
{
    memcpy(to, from, offsetof(mien_kept_plan, steps) + from->count * sizeof *from->steps);
}

/* Takes some steps off the front. */
void mien_drop_steps(mien_kept_plan *plan, uint32_t count);

#endif
