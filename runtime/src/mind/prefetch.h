/* Asking for memory before it is needed. None of this changes a result.
 *
 * In a city, a character's turn is a string of cache misses, each leading to the next. But who
 * comes next is known, so each step of the string is asked for on behalf of many before any takes
 * it. */
#ifndef MIEN_PREFETCH_H
#define MIEN_PREFETCH_H

#include "world/state.h"

/* What enlisting reads and writes for a block. */
void mien_prefetch_block(const mien_world *world, uint32_t block);

/* Those whose alarms are about to ring, and their targets. */
void mien_prefetch_timers(const mien_world *world);

/* Those who are about to think, and the targets that they walk to. */
void mien_prefetch_thinkers(const mien_world *world, const uint32_t *slots, uint32_t count);

/* Those who are about to commit, and their targets. */
void mien_prefetch_turns(const mien_world *world);

#endif
