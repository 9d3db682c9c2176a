/* The history of the world's leaves, for entities that catch up on time that has already passed.
 * Only leaves that entities or ties sample have one. */
#ifndef MIEN_HISTORY_H
#define MIEN_HISTORY_H

#include "world/state.h"

/* Adds a knot at the world's anchor to each leaf that has left the course of its last. Unless the
 * store `was_written`, only its samples can have changed. Gives whether it added any. */
int mien_record_history(mien_world *world, int was_written);

/* Adds a knot that is no earlier than the track's last. It replaces one of the same time. */
void mien_add_knot(const mien_world *world, mien_track *track, mien_knot knot);

/* The mien_motion that a track's knots follow. */
uint32_t mien_track_motion(const mien_world *world, const mien_track *track);

/* The first moment after `time` at which the world may have jumped, or MIEN_NEVER. */
mien_time mien_next_jump(const mien_world *world, mien_time time);

/* Sets the clock, and the world's leaves, back to `time`. They follow the course that they had at
 * `since`, so a jump at `time` itself is not seen. Before a leaf's first knot, it has the value of
 * that knot. */
void mien_rewind(mien_world *world, mien_time since, mien_time time);

/* Undoes any rewinding. */
void mien_return_to(mien_world *world, mien_time present);

#endif
