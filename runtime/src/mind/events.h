/* Makes events and queues them. rules.c delivers them in the next tick. */
#ifndef MIEN_EVENTS_H
#define MIEN_EVENTS_H

#include "world/state.h"

/* The amount that an event's kind gives it, worked out with the actor as self. */
float mien_event_amount(mien_world *world, uint32_t event, mien_entity_ref actor,
                        mien_entity_ref target);

/* Makes an event with its kind's defaults. It happens now, where its actor is or else where its
 * target is. */
void mien_draft_event(mien_queued_event *draft, mien_world *world, uint32_t event,
                      mien_entity_ref actor, mien_entity_ref target);

/* The same for entities that the game knows by their handles. Either may be null. */
void mien_draft_event_between(mien_queued_event *draft, mien_world *world, uint32_t event,
                              mien_entity actor, mien_entity target);

/* Queues an event, or posts a notice that it was lost. `origin` is the event that led to it, or
 * null. */
void mien_send_event(mien_world *world, mien_queued_event *event, mien_id cause,
                     const mien_queued_event *origin);

#endif
