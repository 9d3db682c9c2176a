/* Keeps a character from trying again what has just failed or been refused.
 *
 * An action's failures in a row make a streak. None of those targets is tried again until the
 * streak has lapsed, which it does once the action has been left alone for `retry` seconds. So
 * every other target has its turn first, however long each failure takes.
 *
 * The first few targets are listed. A longer streak becomes a sweep, which needs no more memory:
 * the rest are tried in order of their distance from where it began, and only the last is kept. */
#ifndef MIEN_RETRIES_H
#define MIEN_RETRIES_H

#include "world/state.h"

/* Adds to the action's streak, and gives how many targets are listed in it. */
uint32_t mien_note_failure(mien_world *world, uint32_t slot, const mien_move *move);

/* Call this before each attempt at an action. */
void mien_drop_lapsed_streaks(mien_world *world, uint32_t slot);

/* Whether the target is in the action's streak. For an action that takes none, pass `nobody`. */
int mien_has_failed_lately(const mien_world *world, uint32_t slot, uint32_t action,
                           uint32_t target);

/* During a sweep, the next target must be the one with the lowest rank, and then key. */
int mien_is_sweeping(const mien_world *world, uint32_t slot, uint32_t action);
float mien_sweep_rank(const mien_world *world, uint32_t slot, uint32_t target);

#endif
