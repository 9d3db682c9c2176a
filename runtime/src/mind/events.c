/* Queues the events that effects and the game emit. */
#include "events.h"

#include "eval/vm.h"
#include "format/maths.h"
#include "social/memories.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/recording.h"

/* Rules may answer each other with events, one in each tick. A chain is cut off at this length. */
enum { LONGEST_CHAIN = 16 };

float mien_event_amount(mien_world *world, uint32_t event, mien_entity_ref actor,
                        mien_entity_ref target)
{
    return mien_amount_toward(world, mien_known_slot(world, actor), target,
                              mien_world_event(world, event)->amount);
}

void mien_draft_event(mien_queued_event *draft, mien_world *world, uint32_t event,
                      mien_entity_ref actor, mien_entity_ref target)
{
    const mien_placement *placement =
        &world->placements[world->placements[actor.slot].is_placed ? actor.slot : target.slot];
    memset(draft, 0, sizeof *draft);
    draft->record.actor = actor.key;
    draft->record.target = target.key;
    draft->record.time = world->now;
    draft->record.event = (uint16_t)event;
    draft->record.confidence = MIEN_NARROW_SCALE;
    draft->has_position = (uint8_t)placement->is_placed;
    memcpy(draft->position, placement->body.position, sizeof draft->position);
    draft->loudness = mien_world_event(world, event)->loudness;
    draft->record.amount = mien_event_amount(world, event, actor, target);
}

MIEN_OUT_OF_LINE void mien_draft_event_between(mien_queued_event *draft, mien_world *world,
                                               uint32_t event, mien_entity actor,
                                               mien_entity target)
{
    mien_draft_event(draft, world, event, mien_ref_of(world, actor), mien_ref_of(world, target));
}

void mien_send_event(mien_world *world, mien_queued_event *event, mien_id cause,
                     const mien_queued_event *origin)
{
    event->depth = (uint16_t)(origin ? origin->depth + 1 : 0);
    int fits = !mien_ring_is_full(&world->queue) && event->depth < LONGEST_CHAIN;
    if (fits) {
        event->number = ++world->event_count;
        mien_enqueue(world, event);
    }
    mien_notice *notice = mien_post(world, fits ? MIEN_EVENT : MIEN_LOST,
                                    mien_world_event(world, event->record.event)->label.id,
                                    mien_handle_by_key(world, event->record.actor),
                                    mien_handle_by_key(world, event->record.target));
    if (notice) {
        notice->cause = cause;
        notice->event = event->number;
        notice->about = mien_handle_by_key(world, event->record.item);
        notice->value = event->record.amount;
        notice->detail = event->record.source ? 1 : 0;
    }
}

MIEN_OUT_OF_LINE static mien_status check_event_def(const mien_world *world,
                                                    const mien_event_def *def)
{
    const mien_entity named[] = {def->actor, def->target, def->recipient, def->source, def->item};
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
    if (mien_ring_is_full(&world->queue)) {
        return MIEN_QUEUE_FULL;
    }
    return mien_outbox_has_room(world) ? mien_check_point(def->position) : MIEN_OUTBOX_FULL;
}

mien_status mien_emit(mien_world *world, const mien_event_def *event)
{
    mien_event_def def;
    mien_status status = mien_check_world(world);
    status = status == MIEN_OK
                 ? mien_read_grown(&def, sizeof def, offsetof(mien_event_def, item), event)
                 : status;
    status = status == MIEN_OK ? check_event_def(world, &def) : status;
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_call(world, MIEN_RECORDED_EMIT, 0, 0);
    mien_record_array(world, &def, sizeof def);
    mien_queued_event draft;
    mien_draft_event_between(&draft, world, mien_find(world->view, MIEN_EVENTS, def.event),
                             def.actor, def.target);
    draft.recipient = def.recipient;
    draft.record.item = mien_ref_of(world, def.item).key;
    draft.record.source = mien_ref_of(world, def.source).key;
    draft.record.confidence = mien_pack_confidence(def.confidence > 0 ? def.confidence : 1);
    if (def.given & MIEN_GIVES_AMOUNT) {
        draft.record.amount = mien_narrow(def.amount);
    }
    if (def.given & MIEN_GIVES_LOUDNESS) {
        draft.loudness = mien_narrow(mien_clamp(def.loudness, 0, MIEN_MAX_DISTANCE));
    }
    if (def.given & MIEN_GIVES_POSITION) {
        draft.has_position = 1;
        for (int axis = 0; axis < 3; axis++) {
            draft.position[axis] = mien_narrow(def.position[axis]);
        }
    }
    mien_send_event(world, &draft, 0, NULL);
    return MIEN_OK;
}
