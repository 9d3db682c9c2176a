/* Picks a line, posts its notice, and queues the event that it is heard as. */
#include "say.h"

#include "eval/lines.h"
#include "eval/pick.h"
#include "events.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/recording.h"
#include "world/timers.h"

typedef struct line_request {
    mien_id choice;
    mien_id cause;
    mien_entity speaker;
    mien_entity target;
    mien_key about;
} line_request;

static mien_status say_line(mien_world *world, const line_request *request,
                            const mien_queued_event *origin, mien_decision *decision)
{
    if (MIEN_HAS_TOOLS && world->line_watcher) {
        world->line_watcher(world->line_watcher_user, request->speaker, request->choice,
                            request->target, request->cause);
    }
    mien_status status =
        mien_pick_line(world, request->speaker, request->choice, request->target, decision);
    uint32_t index =
        status == MIEN_OK ? mien_spoken_line(world->view, decision->option) : MIEN_NONE;
    if (index == MIEN_NONE) {
        return status;
    }
    const mien_line *line = mien_line_at(world->view, index);
    mien_entity about = mien_handle_by_key(world, request->about);
    if (request->about && !about) {
        mien_post(world, MIEN_ABOUT_ABSENT, request->about, request->speaker, request->target);
    }
    mien_notice *notice =
        mien_post(world, MIEN_SAY, line->label.id, request->speaker, request->target);
    if (notice) {
        notice->cause = request->cause;
        notice->event = origin ? origin->number : 0;
        notice->value = decision->score;
        notice->detail = line->duration;
        notice->about = about;
    }
    mien_queued_event event;
    mien_draft_event_between(&event, world, line->event, request->speaker, request->target);
    event.record.item = request->about;
    event.record.time = mien_time_after(world, line->duration);
    world->speeches[index].until = event.record.time;
    world->speeches[index].speaker = request->speaker;
    mien_send_event(world, &event, request->cause, origin);
    return MIEN_OK;
}

/* Nothing is said if the speaker, or a target that the choice needs, is not there. */
void mien_write_line(mien_world *world, const mien_write *write, const mien_queued_event *origin)
{
    line_request request = {mien_choice_at(world->view, write->effect->what)->label.id,
                            write->cause, world->handles[write->subject.slot],
                            world->handles[write->other.slot], write->recipient.key};
    mien_decision decision;
    say_line(world, &request, origin, &decision);
}

mien_status mien_say(mien_world *world, mien_entity speaker, mien_id choice, mien_entity target,
                     mien_entity about, mien_decision *decision)
{
    mien_status status = decision ? mien_check_world(world) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    if ((target && !mien_is_alive(world, target)) || (about && !mien_is_alive(world, about))) {
        return MIEN_NO_ENTITY;
    }
    if (mien_count(world->view, MIEN_LINES) > 0 && mien_ring_is_full(&world->queue)) {
        return MIEN_QUEUE_FULL;
    }
    if (!mien_outbox_has_room(world)) {
        return MIEN_OUTBOX_FULL;
    }
    mien_record_long_call(world, MIEN_RECORDED_SAY, speaker, choice, target, about);
    line_request request = {choice, 0, speaker, target, mien_ref_of(world, about).key};
    return say_line(world, &request, NULL, decision);
}
