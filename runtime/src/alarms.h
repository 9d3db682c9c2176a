/* Who must think, and when. Besides its beats, each mind has at most one alarm. */
#ifndef MIEN_ALARMS_H
#define MIEN_ALARMS_H

#include "state.h"

/* Moves the alarm to `time`, or with MIEN_NEVER takes it away. */
void mien_set_alarm(mien_world *world, uint32_t slot, mien_time time);

/* The same, but only ever to an earlier time. */
void mien_hasten_alarm(mien_world *world, uint32_t slot, mien_time time);

/* Each gives MIEN_NEVER if there is none. */
mien_time mien_alarm_of(const mien_world *world, uint32_t slot);

static inline mien_time mien_next_alarm(const mien_world *world)
{
    return world->alarm_count > 0 ? world->alarms[0].time : MIEN_NEVER;
}

/* Makes it one of this tick's thinkers. */
void mien_enlist(mien_world *world, uint32_t slot);

/* The same for all in a block whose pace divides `beat`. */
void mien_enlist_block(mien_world *world, uint32_t block, uint64_t beat);

/* Has it think as soon as it can: in this tick if thinking has not begun, or else in the next. */
void mien_wake(mien_world *world, uint32_t slot);

#endif
