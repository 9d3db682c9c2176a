/* Makes events and queues them. rules.c delivers them in the next tick. */
#ifndef MIEN_EVENTS_H
#define MIEN_EVENTS_H

#include "world/state.h"

/* Makes an event with its kind's defaults. It happens now, where its actor is or else where its
 * target is. Its amount is worked out with the actor as self. */
mien_queued_event mien_draft_event(mien_world *world, uint32_t event, mien_entity_ref actor,
                                   mien_entity_ref target);

/* Queues an event, or posts a notice that it was lost. `origin` is the event that led to it, or
 * null. */
void mien_send_event(mien_world *world, mien_queued_event *event, mien_id cause,
                     const mien_queued_event *origin);

#endif
