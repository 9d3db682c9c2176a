/* Events waiting to be delivered. */
#ifndef MIEN_QUEUE_H
#define MIEN_QUEUE_H

#include "world/state.h"

/* What some effects follow from: an event, or with null an action or a condition. */
typedef const mien_pending *mien_origin;

/* An event as the content describes it, happening now where its actor or else its target is. Its
 * amount is worked out with the actor as self. */
mien_pending mien_draft_event(mien_world *world, uint32_t event, mien_entity_ref actor,
                              mien_entity_ref target);

/* Queues it, or posts that it was lost. */
void mien_send_event(mien_world *world, mien_pending *event, mien_id cause, mien_origin origin);

#endif
