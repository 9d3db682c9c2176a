/* Prefetches what a tick is about to read. None of this changes a result.
 *
 * In a city, dealing with one character is a chain of cache misses, each of which leads to the
 * next. But it is known who comes next, so each link of the chain is prefetched for many characters
 * at once. */
#ifndef MIEN_PREFETCH_H
#define MIEN_PREFETCH_H

#include "world/state.h"

/* What mien_schedule_block reads and writes. */
void mien_prefetch_block(const mien_world *world, uint32_t block);

/* The entities whose timers are about to fire, and their targets. */
void mien_prefetch_timers(const mien_world *world);

/* The entities that are about to think, and the targets that they are approaching. */
void mien_prefetch_thinkers(const mien_world *world, const uint32_t *slots, uint32_t count);

/* The entities that are about to commit, and their targets. */
void mien_prefetch_turns(const mien_world *world);

#endif
