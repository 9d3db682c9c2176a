/* What stepping (step.c) and skipping (skip.c) share. */
#ifndef MIEN_STEP_H
#define MIEN_STEP_H

#include "world/state.h"

/* Checks that the world is not null, and that it can go on to this time. */
mien_status mien_check_time(const mien_world *world, mien_time until);

/* Takes the tick to its next phase. False if it stopped because the outbox was full. */
int mien_finish_phase(mien_world *world);

/* Brings everyone up to date. If the skip had stopped in a tick, a step can then finish that. */
void mien_end_skip(mien_world *world);

#endif
