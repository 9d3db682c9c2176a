#include "queue.h"

#include "eval/vm.h"
#include "format/maths.h"
#include "social/memory.h"
#include "social/space.h"
#include "world/keys.h"
#include "world/outbox.h"

/* Rules that answer each other get one tick each, and this many in all. */
enum { LONGEST_CHAIN = 16 };

mien_pending mien_draft_event(mien_world *world, uint32_t event, mien_entity_ref actor,
                              mien_entity_ref target)
{
    const mien_event *kind = mien_event_at(world->view, event);
    mien_worker *worker = world->worker;
    mien_frame frame = mien_open_pair(worker, &worker->self, actor.slot, target.slot);
    worker->self.ends->target = target;

    mien_pending draft;
    memset(&draft, 0, sizeof draft);
    draft.event_record.actor = actor.key;
    draft.event_record.target = target.key;
    draft.event_record.time = world->now;
    draft.event_record.amount = mien_amount_of(worker, &frame, kind->amount);
    draft.event_record.event = (uint16_t)event;
    draft.event_record.confidence = MIEN_NARROW_SCALE;
    draft.loudness = kind->loudness;
    const mien_site *site =
        &world->sites[world->sites[actor.slot].is_placed ? actor.slot : target.slot];
    draft.has_position = (uint16_t)site->is_placed;
    memcpy(draft.position, site->body.position, sizeof draft.position);
    return draft;
}

void mien_send_event(mien_world *world, mien_pending *event, mien_id cause, mien_origin origin)
{
    mien_ring *queue = &world->queue;
    event->depth = (uint16_t)(origin ? origin->depth + 1 : 0);
    int fits = queue->count < queue->capacity && event->depth < LONGEST_CHAIN;
    if (fits) {
        event->number = ++world->event_count;
        world->events[mien_ring_at(queue, queue->count++)] = *event;
    }
    mien_notice *notice =
        mien_post(world, fits ? MIEN_EVENT : MIEN_LOST,
                  mien_event_at(world->view, event->event_record.event)->label.id,
                  world->handles[mien_ref_by_key(world, event->event_record.actor).slot],
                  world->handles[mien_ref_by_key(world, event->event_record.target).slot]);
    if (notice) {
        notice->cause = cause;
        notice->event = event->number;
        notice->value = event->event_record.amount;
        notice->detail = event->event_record.source ? 1 : 0;
    }
}

static mien_status check_event(const mien_world *world, const mien_event_def *def)
{
    const mien_entity named[] = {def->actor, def->target, def->recipient, def->source};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (named[i] && !mien_is_alive(world, named[i])) {
            return MIEN_NO_ENTITY;
        }
    }
    if (!mien_is_finite(def->confidence) || !mien_is_finite(def->amount) ||
        !mien_is_finite(def->loudness)) {
        return MIEN_NOT_FINITE;
    }
    const uint32_t known = MIEN_GIVES_AMOUNT | MIEN_GIVES_POSITION | MIEN_GIVES_LOUDNESS;
    if (def->given & ~known || def->confidence < 0 || def->confidence > 1 || def->loudness < 0 ||
        (def->source && !def->recipient)) {
        return MIEN_BAD_ARGUMENT;
    }
    if (mien_find(world->view, MIEN_EVENTS, def->event) == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    if (world->queue.count == world->queue.capacity) {
        return MIEN_QUEUE_FULL;
    }
    return mien_outbox_has_room(world) ? mien_check_point(def->position) : MIEN_OUTBOX_FULL;
}

mien_status mien_emit(mien_world *world, const mien_event_def *event)
{
    mien_event_def def;
    if (!world || !event || mien_read_sized(&def, sizeof def, event) != MIEN_OK) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_status status = check_event(world, &def);
    if (status != MIEN_OK) {
        return status;
    }
    mien_pending draft =
        mien_draft_event(world, mien_find(world->view, MIEN_EVENTS, def.event),
                         mien_ref_of(world, def.actor), mien_ref_of(world, def.target));
    draft.recipient = def.recipient;
    draft.event_record.source = mien_ref_of(world, def.source).key;
    draft.event_record.confidence = mien_pack_confidence(def.confidence > 0 ? def.confidence : 1);
    if (def.given & MIEN_GIVES_AMOUNT) {
        draft.event_record.amount = mien_narrow(def.amount);
    }
    if (def.given & MIEN_GIVES_LOUDNESS) {
        draft.loudness = mien_narrow(mien_clamp(def.loudness, 0, MIEN_MAX_DISTANCE));
    }
    for (int axis = 0; def.given & MIEN_GIVES_POSITION && axis < 3; axis++) {
        draft.position[axis] = mien_narrow(def.position[axis]);
        draft.has_position = 1;
    }
    mien_send_event(world, &draft, 0, NULL);
    return MIEN_OK;
}
