/* Finds the action that a goal (goals/) or a routine (routine.c) calls for next. */
#ifndef MIEN_PLAN_H
#define MIEN_PLAN_H

#include "eval/score.h"

/* One lane of the worker's `self`. */
typedef struct mien_thinker {
    mien_worker *worker;
    mien_recorder *recorder; /* or null */
    uint32_t lane;
    float rival_score; /* from mien_next_step: the score of the step's best other target */
} mien_thinker;

/* Each fills in the move's action, target and step and gives null, or else gives a phrase that says
 * why it cannot. The move must name the behaviour already. A goal that is to wait for its plan
 * gives null too, and leaves the move with no action. */
const char *mien_plan(const mien_thinker *thinker, uint32_t target, mien_move *move);

/* If the routine is running, its only move is to turn its step to a much better target. */
const char *mien_next_step(mien_thinker *thinker, int is_running, mien_move *move);

#endif
