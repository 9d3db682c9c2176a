/* Posts notices, and hands them to the game. */
#include "outbox.h"

mien_notice *mien_post(mien_world *world, uint32_t kind, mien_id what, mien_entity entity,
                       mien_entity target)
{
    /* A forged blob can use one effect in many places, and so post more than the reserve. */
    if (!(world->def.notices >> kind & 1) || mien_ring_is_full(&world->outbox)) {
        return NULL;
    }
    mien_notice notice = {world->now, what, 0, 0, kind, entity, target, 0, 0, 0};
    mien_notice *posted = &world->notices[mien_ring_push(&world->outbox)];
    *posted = notice;
    return posted;
}

mien_status mien_poll(mien_world *world, mien_notice *notices, uint32_t capacity, uint32_t *count)
{
    if (!world || !count || (!notices && capacity > 0)) {
        return MIEN_BAD_ARGUMENT;
    }
    for (*count = 0; *count < capacity && world->outbox.count > 0; ++*count) {
        notices[*count] = world->notices[mien_ring_pop(&world->outbox)];
    }
    return MIEN_OK;
}
