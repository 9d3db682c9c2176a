/* Each mind has one timer, which wakes it between its beats.
 *
 * A timer is armed, which puts it in the heap, only once it could fire before the mind's next beat.
 * That keeps the heap of a whole city small enough to stay in the cache. A build for small code
 * arms every timer at once. */
#ifndef MIEN_TIMERS_H
#define MIEN_TIMERS_H

#include "state.h"

/* A wide heap is shallow, which matters because each level of a large one is a cache miss. */
enum { MIEN_HEAP_BRANCHES = 4 };

static inline uint32_t mien_heap_parent(uint32_t place)
{
    return (place - 1) / MIEN_HEAP_BRANCHES;
}

/* Now plus some seconds. Any float will do: a negative one counts as zero. */
mien_time mien_time_after(const mien_world *world, float seconds);

/* Moves a timer to `time`. MIEN_NEVER cancels it. */
void mien_set_timer(mien_world *world, uint32_t slot, mien_time time);

/* Moves a timer to `time`, unless it is already due by then. */
void mien_advance_timer(mien_world *world, uint32_t slot, mien_time time);

/* Arms a timer if it could fire before the next beat, and otherwise disarms it. Call this whenever
 * that beat may have moved. */
void mien_arm_timer(mien_world *world, uint32_t slot);
void mien_disarm_timer(mien_world *world, uint32_t slot);

static inline int mien_is_timer_near(const mien_world *world, uint32_t slot)
{
    return world->minds[slot].timer <= world->now + world->def.beat;
}

/* When the first armed timer fires, or MIEN_NEVER. */
static inline mien_time mien_next_timer(const mien_world *world)
{
    return world->timer_count > 0 ? world->timers[0].time : MIEN_NEVER;
}

/* The sooner of that and the time of the first event that waits. It may be past. */
mien_time mien_next_due(const mien_world *world);

/* ---- Statuses, which end on time whether or not their holders have minds or are awake -------- */

/* `expiries` is a tournament among the slots, laid out as that of a pool is. Each node holds how
 * long before MIEN_NEVER the first stack under it ends, so that zeros mean that none does. */

/* Must follow any change to a slot's list of stacks. */
void mien_update_expiry(mien_world *world, uint32_t slot);

static inline mien_time mien_expiry_of(const mien_world *world, uint32_t slot)
{
    return MIEN_NEVER - world->expiries[world->stack_pool.slot_count + slot];
}

static inline mien_time mien_next_expiry(const mien_world *world)
{
    return MIEN_NEVER - world->expiries[1];
}

/* The slot whose expiry is the next. There must be one. */
uint32_t mien_next_to_expire(const mien_world *world);

#endif
