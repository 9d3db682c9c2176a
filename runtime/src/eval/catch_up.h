/* Works out drift over beats that were missed, in a skip, in dormancy or while streamed out. */
#ifndef MIEN_CATCH_UP_H
#define MIEN_CATCH_UP_H

#include "drift.h"

static inline int mien_is_behind(const mien_world *world, uint32_t slot)
{
    return mien_can_fall_behind(world) && slot < world->entity_count && !world->drift.returning &&
           (world->progress.skip.is_under_way || !mien_is_awake(world, slot)) &&
           world->stores[MIEN_ENTITY_STORE].anchors[slot] < world->now;
}

/* Brings those who are behind, among the slots from `first` up to `end`, and their ties to now. */
void mien_catch_up(mien_world *world, uint32_t first, uint32_t end);

static inline void mien_catch_up_slot(mien_world *world, uint32_t slot)
{
    if (mien_is_behind(world, slot)) {
        mien_catch_up(world, slot, slot + 1);
    }
}

/* Brings one entity from its anchor up to `until`, which is no later than now. */
void mien_catch_up_until(mien_world *world, uint32_t slot, mien_time until);

/* Moves the clock on, and the world's own leaves with it. It stops short once their history is
 * about to lose detail that those who are behind still need, and then gives false. */
int mien_skip_world(mien_world *world, mien_time until);

/* Strides are sized by how far samples have been seen to swing. This starts that afresh. */
void mien_forget_swings(mien_world *world);

#endif
