/* Notices on their way to the game. Work that may post first makes sure that there is room for all
 * that it could, so none is ever dropped. */
#ifndef MIEN_OUTBOX_H
#define MIEN_OUTBOX_H

#include "state.h"

static inline int mien_outbox_has_room(const mien_world *world)
{
    return world->outbox.capacity - world->outbox.count >= world->outbox_reserve;
}

/* Adds a notice, and gives it for the rest to be filled in. Null if the game does not want it. */
mien_notice *mien_post(mien_world *world, uint32_t kind, mien_id what, mien_entity entity,
                       mien_entity target);

#endif
