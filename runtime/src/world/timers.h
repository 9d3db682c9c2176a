/* Who must think, and when. Besides its beats, each mind has at most one alarm.
 *
 * An alarm is armed, which puts it in the heap, only once it may ring before the mind's next beat.
 * That keeps the heap of a whole city small enough for the cache. */
#ifndef MIEN_TIMERS_H
#define MIEN_TIMERS_H

#include "state.h"

/* A wide heap is shallow, which matters because each level of a large one is a cache miss. */
enum { MIEN_HEAP_BRANCHES = 4 };

static inline uint32_t mien_heap_parent(uint32_t place)
{
    return (place - 1) / MIEN_HEAP_BRANCHES;
}

/* Moves the alarm to `time`, or with MIEN_NEVER takes it away. */
void mien_set_timer(mien_world *world, uint32_t slot, mien_time time);

/* The same, but only ever to an earlier time. */
void mien_advance_timer(mien_world *world, uint32_t slot, mien_time time);

/* Arms it if it is near. Call it whenever the next beat may have moved. */
void mien_arm(mien_world *world, uint32_t slot);

void mien_disarm(mien_world *world, uint32_t slot);

static inline int mien_is_timer_near(const mien_world *world, uint32_t slot)
{
    return world->minds[slot].timer <= world->now + world->def.beat;
}

/* Of those that are armed; or MIEN_NEVER. */
static inline mien_time mien_next_timer(const mien_world *world)
{
    return world->timer_count > 0 ? world->timers[0].time : MIEN_NEVER;
}

/* Its place among this tick's thinkers, or MIEN_NONE. */
uint32_t mien_thinker_place(const mien_world *world, uint32_t slot);

/* Enlists all in a block whose pace divides `beat`. None may be a thinker yet. */
void mien_schedule_block(mien_world *world, uint32_t block, uint64_t beat);

/* Has it think as soon as it can: in this tick if thinking has not begun, or else in the next. */
void mien_wake(mien_world *world, uint32_t slot);

#endif
