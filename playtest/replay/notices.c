/* Passes a replayed world's notices to the observers. They are watched as they are posted, and not
 * polled, since the game asked for only some kinds and its outbox must fill as it did. */
#include "playtest/replay/replay_private.h"
#include "runtime/src/tools.h"

enum { POLL_BATCH = 64 };

typedef struct Watched {
    mien_notice notice;
    mien_notice *posted;
} Watched;

static mien_notice *watch_notice(void *data, mien_notice *posted)
{
    Replay *replay = data;
    Watched *watched = g_new(Watched, 1);
    *watched = (Watched){.posted = posted};
    g_ptr_array_add(replay->notices, watched);
    return &watched->notice;
}

void notices_watch(Replay *replay)
{
    mien_watch_notices(replay->play.world, watch_notice, replay);
    mien_watch_lines(replay->play.world, play_notify_saying, &replay->play);
}

void notices_pass_on(Replay *replay, mien_notice notice)
{
    Play *play = &replay->play;
    PlayEntity *entity = play_entity(play, notice.entity);
    if (notice.kind <= MIEN_REFUSED && !entity) {
        return;
    }
    notice.time += play->clock_offset;
    notice.event += notice.event ? replay->event_offset : 0;
    replay->last_event = MAX(replay->last_event, notice.event);
    if (notice.kind < MIEN_REFUSED) {
        play_follow_action(play, entity, &notice);
    }
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->notices & NOTICE_BIT(notice.kind)) {
            observer->on_notice(observer->data, play, &notice);
        }
    }
}

void notices_dispatch(Replay *replay, const char *cause)
{
    const uint32_t caused =
        NOTICE_BIT(MIEN_START) | NOTICE_BIT(MIEN_EVENT) | NOTICE_BIT(MIEN_SAY) | MIEN_POST_STATUSES;
    FOR_EACH (const Watched, watched, replay->notices) {
        mien_notice notice = watched->notice;
        if (watched->posted) {
            *watched->posted = notice;
        }
        if (MIEN_HASHED_NOTICES & NOTICE_BIT(notice.kind)) {
            Decision decision = {notice.kind, notice.what, notice.entity, notice.target};
            g_array_append_val(replay->decisions, decision);
        }
        if (cause && caused & NOTICE_BIT(notice.kind) &&
            (!notice.cause || notice.kind == MIEN_START)) {
            notice.cause = mien_id_of(cause);
        }
        notices_pass_on(replay, notice);
    }
    g_ptr_array_set_size(replay->notices, 0);
}

/* A flood of losses is the one thing that is never posted, and so is only found here. */
void notices_poll(Replay *replay, uint64_t count)
{
    mien_notice notices[POLL_BATCH];
    for (uint32_t polled = POLL_BATCH; polled == POLL_BATCH; count -= polled) {
        mien_poll(replay->play.world, notices, (uint32_t)MIN(count, POLL_BATCH), &polled);
        for (const mien_notice *notice = notices; notice < notices + polled; notice++) {
            if (notice->kind == MIEN_LOST && !notice->what && !notice->entity &&
                notice->detail != MIEN_LOST_HISTORY) {
                notices_pass_on(replay, *notice);
            }
        }
    }
}
