/* Finds what a behaviour may be aimed at, and what stands in the way of an action. */
#ifndef MIEN_TARGETS_H
#define MIEN_TARGETS_H

#include "eval/query.h"

/* Lists the slots that a behaviour may be aimed at. For one that takes no target, that is just
 * `nobody`. A thing must offer `action`, unless that is MIEN_NONE. Every candidate must match
 * `word`, unless that is zero. */
void mien_list_candidates(mien_worker *worker, uint32_t slot, const mien_behaviour *behaviour,
                          uint32_t action, mien_id word, mien_list *list);

/* The score that a behaviour must beat for the character to switch to it. */
float mien_threshold_of(const mien_world *world, uint32_t slot);

/* Whether a thing can take one more user. */
int mien_has_room(const mien_world *world, uint32_t target);

/* Each gives a phrase that says why not, or null if nothing is in the way. The first looks only at
 * the character, the second only at the target, and the third at everything. */
const char *mien_own_obstacle(const mien_world *world, uint32_t slot, uint32_t action);
const char *mien_target_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                                 uint32_t target);
const char *mien_obstacle(const mien_world *world, uint32_t slot, uint32_t action, uint32_t target);

/* Whether the target of the entity's action has gone or become dormant, and whether its approach is
 * over. */
int mien_has_lost_target(const mien_world *world, uint32_t slot);
int mien_has_arrived(const mien_world *world, uint32_t slot);

#endif
