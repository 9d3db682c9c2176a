/* Lets an entity that was streamed out live through its time away. */
#ifndef MIEN_ABSENCE_H
#define MIEN_ABSENCE_H

#include "world/state.h"

/* Sets the clock back to when the entity left. Until the next call, effects are made only on the
 * entity itself, and the rest wait in the world's list of writes. */
void mien_go_back_with(mien_world *world, uint32_t slot, mien_time time);

/* Brings it from then to the present. Its statuses and its action end on time, and its rules run.
 * What they do to the entity itself counts from their own time, and the rest from the present. */
void mien_come_forward_with(mien_world *world, uint32_t slot);

#endif
