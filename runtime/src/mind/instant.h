/* Samples matter only as time passes. So whatever the writes of an instant call for is done once,
 * just before the clock moves on. */
#ifndef MIEN_INSTANT_H
#define MIEN_INSTANT_H

#include "world/state.h"

/* Brings the samples of the awake up to date, and runs the rules and starts the next strides of
 * those whose strides have ended. False if it stopped because the outbox was full. */
int mien_finish_instant(mien_world *world);

#endif
