/* The history of what entities read of the world and of named entities. It serves those who come
 * back from being streamed out. */
#ifndef MIEN_HISTORY_H
#define MIEN_HISTORY_H

#include "worker.h"

/* The track of a trait, or null. The key is zero for the world. */
mien_track *mien_find_track(const mien_world *world, uint32_t trait, mien_key key);

/* Adds the present value to each track. Gives whether any differs from what it was earlier in this
 * instant. It binds the worker's `self`. */
int mien_record_history(mien_world *world);

/* The time of the first knot after now, or MIEN_NEVER. */
mien_time mien_next_knot(const mien_world *world);

/* While the clock is set back, a trait's row as it was then. Null if it has no track. */
const float *mien_past_row(const mien_world *world, mien_group *group, uint32_t trait);

/* Posts a MIEN_LOST for each part of the past from now on that the entity would read and the world
 * does not have. */
void mien_post_lost_history(mien_world *world, mien_entity entity);

#endif
