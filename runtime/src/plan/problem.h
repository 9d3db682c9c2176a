/* Poses the problem of one character, goal and target. The caller supplies the operators, since it
 * knows the targets:
 *
 *   mien_open_problem
 *   while the hypothesis has `fresh` topics:
 *       mien_add_operator for each action that changes a topic that has become `known`
 *       mien_widen_problem
 *   mien_close_problem
 *
 * The worker has the planner's hypothesis from then until mien_stop_supposing. */
#ifndef MIEN_PROBLEM_H
#define MIEN_PROBLEM_H

#include "planner.h"

/* `target` is a slot. */
void mien_open_problem(mien_planner *planner, uint32_t slot, uint32_t goal, uint32_t target);
void mien_add_operator(mien_planner *planner, uint32_t action, uint32_t target);

/* Takes in each operator that may help with the fresh topics, and whatever that reads. */
void mien_widen_problem(mien_planner *planner);

/* Drops the operators that turned out to be no help. */
void mien_close_problem(mien_planner *planner);

/* Poses the last problem again in a later tick, with the same operators in the same order. */
void mien_reopen_problem(mien_planner *planner, uint32_t slot, uint32_t goal);

/* Takes over the last problem for a lane of the worker's `self`, if that would be posed alike. */
int mien_share_problem(mien_planner *planner, uint32_t lane, uint32_t goal, uint32_t target);

/* Gives every fact its present value again. */
void mien_reset_facts(mien_planner *planner);

#endif
