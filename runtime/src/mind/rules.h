/* Running rules: on events as they reach people, and on conditions that have turned true. */
#ifndef MIEN_RULES_H
#define MIEN_RULES_H

#include "world/state.h"

/* Delivers the events that this tick has left. False if it stopped for want of room to post. */
int mien_deliver_events(mien_world *world);

void mien_run_triggers(mien_world *world, uint32_t slot);

#endif
