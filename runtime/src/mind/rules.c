/* Delivers events to those whom they reach, and runs the rules that apply. */
#include "rules.h"

#include "effects.h"
#include "eval/apply.h"
#include "eval/vm.h"
#include "schedule.h"
#include "social/absentees.h"
#include "social/memories.h"
#include "social/senses.h"
#include "world/keys.h"
#include "world/options.h"
#include "world/outbox.h"

#include <string.h>

static void read_rule(mien_world *world, const mien_frame *frame, const mien_rule *rule,
                      uint64_t event)
{
    mien_notice *notice =
        mien_post(world, MIEN_RULE, rule->label.id, world->handles[frame->lanes->self],
                  world->handles[frame->lanes->target.slot]);
    if (notice) {
        notice->event = event;
    }
    mien_read_effects(world, frame, rule->effects, MIEN_AT_ANY, rule->label.id);
}

static void announce_status(mien_world *world, uint32_t slot, uint32_t status, int holds)
{
    mien_notice *notice =
        mien_post_status(world, holds ? MIEN_APPLIED : MIEN_REMOVED, status, slot);
    if (notice) {
        notice->value = (float)holds;
    }
}

void mien_run_triggers(mien_world *world, uint32_t slot)
{
    mien_frame frame;
    mien_open_self(&frame, world, slot, world->nobody);
    uint32_t rules = mien_summary_of(world->view)->trigger_count;
    for (uint32_t i = 0; i < world->trigger_width; i++) {
        mien_watch watch = mien_watch_at(world->view, i);
        uint8_t *held = mien_trigger_of(world, slot, i);
        int holds = watch.sort == world->slots[slot].sort && mien_holds(&frame, watch.condition);
        if (i < rules && holds && !*held) {
            read_rule(world, &frame, mien_rule_at(world->view, i), 0);
        } else if (i >= rules && holds != *held) {
            announce_status(world, slot, i - rules, holds);
        }
        *held = (uint8_t)holds;
    }
    mien_write_effects(world, NULL);
}

/* ---- Events --------------------------------------------------------------------------------- */

static void post_perceived(mien_world *world, const mien_queued_event *event, uint32_t slot)
{
    mien_id kind = mien_world_event(world, event->record.event)->label.id;
    mien_notice *notice = mien_post(world, MIEN_PERCEIVED, kind, world->handles[slot], 0);
    if (notice) {
        notice->target = mien_handle_by_key(world, event->record.source);
        notice->event = event->number;
        notice->value = mien_confidence(world, &event->record);
    }
}

/* Whether an event reaches someone who cannot tell who did it. */
static int hides_actor(const mien_world *world, const mien_queued_event *event, uint32_t slot)
{
    uint32_t flags = mien_world_event(world, event->record.event)->flags;
    return flags & MIEN_EVENT_ANONYMOUS && event->has_position && !event->recipient &&
           world->slots[slot].key != event->record.actor &&
           !(flags & MIEN_EVENT_VISIBLE && mien_sees_point(world, slot, event->position, NULL));
}

void mien_deliver_event(mien_world *world, const mien_queued_event *event, uint32_t slot)
{
    if (!mien_is_present(world, slot) ||
        mien_world_event(world, event->record.event)->flags & MIEN_EVENT_OFF) {
        return;
    }
    mien_event_record known = event->record;
    known.actor = hides_actor(world, event, slot) ? 0 : known.actor;
    const mien_slot *recipient = &world->slots[slot];
    if (recipient->sort == MIEN_SORT_CHARACTER && !mien_remember(world, slot, &known)) {
        return;
    }
    mien_end_stride(world, slot);
    post_perceived(world, event, slot);
    mien_worker *worker = world->worker;
    mien_frame frame;
    mien_open_self(&frame, world, slot, world->nobody);
    worker->self.ends->target = mien_ref_by_key(world, event->record.target);
    worker->self.ends->event = &known;
    uint32_t parts = mien_parts_in_event(&known, recipient->key);
    mien_span listeners = mien_world_event(world, event->record.event)->listeners;
    for (uint32_t i = listeners.first; i < mien_span_end(listeners); i++) {
        const mien_rule *rule = mien_rule_at(world->view, *mien_listener_at(world->view, i));
        if (rule->parts & parts && rule->sort == recipient->sort &&
            mien_holds(&frame, rule->condition)) {
            read_rule(world, &frame, rule, event->number);
        }
    }
    mien_write_effects(world, event);
    mien_wake(world, slot);
}

/* The actor and the target come first. The list has a null in place of anyone who is absent, is
 * already listed, or has had the event. */
static uint32_t list_recipients(const mien_world *world, const mien_queued_event *event,
                                mien_entity *recipients)
{
    if (event->recipient) {
        recipients[0] = event->recipient;
        return 1;
    }
    mien_entity actor = mien_handle_by_key(world, event->record.actor);
    mien_entity target = mien_handle_by_key(world, event->record.target);
    recipients[0] = event->reached & MIEN_AS_ACTOR ? 0 : actor;
    recipients[1] = event->reached & MIEN_AS_TARGET || target == actor ? 0 : target;
    uint32_t count = 2;
    if (event->has_position && world->def.senses == MIEN_SENSES_BUILT_IN) {
        count += mien_find_witnesses(world, event, recipients + count);
    }
    for (uint32_t i = 2; i < count; i++) {
        recipients[i] = recipients[i] == actor || recipients[i] == target ? 0 : recipients[i];
    }
    return count;
}

/* If the answers to the first event might not fit beside those that are queued for the next tick,
 * it waits until they have gone. Answers never wait, and nothing does once the queue has filled, so
 * that a storm of events is not drawn out. */
static int must_wait_for_room(const mien_world *world, const mien_queued_event *event)
{
    const mien_ring *queue = &world->queue;
    const mien_progress *progress = &world->progress;
    uint32_t room = queue->capacity - queue->count;
    return event->depth == 0 && room > 1 && queue->count != progress->events_left &&
           progress->recipient_count * mien_most_answers(world->view, event->record.event) > room;
}

int mien_deliver_events(mien_world *world)
{
    MIEN_ASSERT(world->progress.phase == MIEN_DELIVERING);
    MIEN_ASSERT(world->progress.events_left <= world->queue.count);
    mien_progress *progress = &world->progress;
    for (; progress->events_left > 0; progress->events_left--) {
        const mien_queued_event *event = mien_queued_at(world, 0);
        if (progress->recipient_count == 0) {
            int is_due = event->record.time <= world->now;
            progress->recipient_count =
                is_due ? list_recipients(world, event, progress->recipients) : 0;
            progress->cursor = 0;
            if (!is_due || must_wait_for_room(world, event)) {
                mien_ring_pop(&world->queue);
                mien_enqueue(world, event);
                progress->recipient_count = 0;
                continue;
            }
        }
        for (; progress->cursor < progress->recipient_count; progress->cursor++) {
            mien_entity recipient = progress->recipients[progress->cursor];
            if (!mien_outbox_has_room(world)) {
                return 0;
            }
            mien_deliver_event(world, event, mien_slot_of(world, recipient));
        }
        progress->recipient_count = 0;
        mien_ring_pop(&world->queue);
    }
    mien_finish_retiring(world);
    return 1;
}
