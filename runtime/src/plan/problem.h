/* Poses the problem of one character, goal and target. The caller supplies the operators, since it
 * knows the targets:
 *
 *   mien_add_operator for the goal, or else keep the operators of an earlier tick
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

/* `action` is MIEN_NONE for the goal. */
void mien_add_operator(mien_planner *planner, uint32_t action, mien_key target);

/* Takes in each operator that there is already. */
void mien_open_problem(mien_planner *planner, uint32_t slot);

/* Takes in each operator that may help with the fresh topics, and whatever that reads. */
void mien_widen_problem(mien_planner *planner);

/* Drops the operators that turned out to be no help. */
void mien_close_problem(mien_planner *planner);

/* ---- A shortcut (sharing.c) ----------------------------------------------------------------- */

/* Whether the problem would be posed alike for any character, apart from the values of leaves. */
int mien_can_share_problem(const mien_planner *planner);

/* Takes over such a problem for a lane of the worker's `self`. It needs no interpreter. */
void mien_share_problem(mien_planner *planner, uint32_t lane, mien_key target);

#endif
