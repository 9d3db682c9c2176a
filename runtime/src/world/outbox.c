/* Posts notices, and hands them to the game. */
#include "outbox.h"

#include "recording.h"

mien_notice *mien_post(mien_world *world, uint32_t kind, mien_id what, mien_entity entity,
                       mien_entity target)
{
    /* With no notices at all, something is being done that the game is not to hear of. */
    if (!world->def.notices) {
        return NULL;
    }
    if (MIEN_HASHED_NOTICES >> kind & 1) {
        mien_hash_decision(world,
                           (what + kind + (uint64_t)world->now) ^ mien_pair_of(entity, target));
    }
    /* A forged blob can use one effect in many places, and so post more than the reserve. */
    mien_notice *posted = NULL;
    if (world->def.notices >> kind & 1 && !mien_ring_is_full(&world->outbox)) {
        posted = &world->notices[mien_ring_push(&world->outbox)];
    }
    if (MIEN_HAS_TOOLS && world->notice_watcher) {
        posted = world->notice_watcher(world->notice_watcher_user, posted);
    }
    if (posted) {
        /* The game hears now of what happens to someone for whom the clock is set back. */
        mien_time time = mien_later(world->now, world->drift.present);
        mien_notice notice = {time, what, 0, 0, kind, entity, target, 0, 0, 0};
        *posted = notice;
    }
    return posted;
}

/* A tick stops for the game to poll. Between ticks nothing can, so losses leave half of the outbox
 * to the calls that would otherwise fail. */
static int has_room_for_loss(const mien_world *world)
{
    uint32_t count = world->outbox.count;
    uint32_t usual_room = world->outbox.capacity - world->outbox_reserve - world->outbox_spare;
    return world->outbox.capacity - count + MIEN_ROOM_FOR_LOSSES > world->outbox_reserve &&
           (world->progress.phase != MIEN_BETWEEN_TICKS || count < usual_room / 2);
}

mien_notice *mien_post_loss(mien_world *world, mien_loss loss, mien_id what, mien_entity entity,
                            mien_entity target)
{
    if (!has_room_for_loss(world)) {
        uint32_t *untold = &world->untold_losses[loss];
        *untold += (world->def.notices >> MIEN_LOST & 1) && *untold < UINT32_MAX;
        return NULL;
    }
    mien_notice *notice = mien_post(world, MIEN_LOST, what, entity, target);
    if (notice) {
        notice->value = 1;
        notice->detail = (float)loss;
    }
    return notice;
}

mien_status mien_poll(mien_world *world, mien_notice *notices, uint32_t capacity, uint32_t *count)
{
    if (!world || !count || (!notices && capacity > 0)) {
        return MIEN_BAD_ARGUMENT;
    }
    for (*count = 0; *count < capacity && world->outbox.count > 0; ++*count) {
        notices[*count] = world->notices[mien_ring_pop(&world->outbox)];
    }
    for (mien_loss loss = MIEN_LOST_EFFECT; loss <= MIEN_LOST_ANSWER; loss++) {
        if (world->untold_losses[loss] > 0 && *count < capacity) {
            float how_many = (float)world->untold_losses[loss];
            mien_notice notice = {world->now, 0, 0, 0, MIEN_LOST, 0, 0, how_many, (float)loss, 0};
            notices[(*count)++] = notice;
            world->untold_losses[loss] = 0;
        }
    }
    if (*count > 0) {
        mien_record_call(world, MIEN_RECORDED_POLL, *count, 0);
    }
    return MIEN_OK;
}
