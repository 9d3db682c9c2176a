/* Runs rules, both on events as they reach entities, and on conditions that have turned true. */
#ifndef MIEN_RULES_H
#define MIEN_RULES_H

#include "world/state.h"

/* Has one entity perceive an event, and runs its rules. Does nothing for `nobody`. */
void mien_deliver_event(mien_world *world, const mien_queued_event *event, uint32_t slot);

/* Delivers the rest of this tick's events. False if it stopped because the outbox was full. */
int mien_deliver_events(mien_world *world);

/* Runs each rule whose condition holds for the entity and did not when it was last looked at. */
void mien_run_triggers(mien_world *world, uint32_t slot);

#endif
