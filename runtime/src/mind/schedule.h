/* Chooses who thinks in a tick: those whose beat it is, and those who are woken. */
#ifndef MIEN_SCHEDULE_H
#define MIEN_SCHEDULE_H

#include "world/state.h"

/* An entity's place among this tick's thinkers, or MIEN_NONE. */
uint32_t mien_thinker_place(const mien_world *world, uint32_t slot);

/* Schedules each entity in a block of seats whose pace divides `beat`, or for which a watched
 * condition has changed. None may be a thinker yet. */
void mien_schedule_block(mien_world *world, uint32_t block, uint64_t beat);

/* Has an entity think as soon as it can: in this tick if thinking has not begun, or else in the
 * next. Does nothing to one that is dormant. */
void mien_wake(mien_world *world, uint32_t slot);

#endif
