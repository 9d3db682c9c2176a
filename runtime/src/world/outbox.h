/* Notices on their way to the game. Any work that may post first checks that there is room for the
 * most that it could, and stops if there is not. So no notice is ever dropped. */
#ifndef MIEN_OUTBOX_H
#define MIEN_OUTBOX_H

#include "state.h"

static inline int mien_outbox_has_room(const mien_world *world)
{
    MIEN_ASSERT(world->outbox.count <= world->outbox.capacity);
    uint32_t spare = world->progress.skip.is_under_way ? 0 : world->outbox_spare;
    return world->outbox.capacity - world->outbox.count >= world->outbox_reserve + spare;
}

/* Adds a notice, and gives it to the caller to fill in the rest. Gives null if the game has not
 * asked for notices of this kind. */
mien_notice *mien_post(mien_world *world, uint32_t kind, mien_id what, mien_entity entity,
                       mien_entity target);

/* The part of the reserve that notices of losses may use. */
enum { MIEN_ROOM_FOR_LOSSES = 16 };

/* The same for a MIEN_LOST about a tie, a memory or an absentee. There is no telling how many of
 * those a piece of work will cause, so when room is short they are only counted, and mien_poll
 * gives the count. */
mien_notice *mien_post_loss(mien_world *world, mien_loss loss, mien_id what, mien_entity entity,
                            mien_entity target);

#endif
