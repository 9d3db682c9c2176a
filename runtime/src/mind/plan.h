/* Finds the action that a goal (goals/) or a routine (routine.c) calls for next. */
#ifndef MIEN_PLAN_H
#define MIEN_PLAN_H

#include "eval/score.h"

/* One lane of a frame whose own group is the worker's `self`. */
typedef struct mien_thinker {
    mien_worker *worker;
    const mien_frame *frame;
    uint32_t lane;
    mien_recorder *recorder; /* or null */
} mien_thinker;

/* Each fills in the move's action, target and step and gives null, or else gives a phrase that says
 * why it cannot. The move must name the behaviour already. A goal that is to wait for its plan
 * gives null too, and leaves the move with no action. */
const char *mien_plan(const mien_thinker *thinker, uint32_t target, mien_move *move);
const char *mien_next_step(const mien_thinker *thinker, uint32_t routine, mien_move *move);

#endif
