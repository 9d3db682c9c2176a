/* Whom an action or goal may be aimed at, and what may stand in the way of an action. */
#ifndef MIEN_TARGETS_H
#define MIEN_TARGETS_H

#include "eval/query.h"

/* Lists slots: just `nobody` for a motive with no target. A thing must offer `action`, unless that
 * is MIEN_NONE, and anyone must match `word`, unless that is zero. */
void mien_list_candidates(mien_worker *worker, uint32_t slot, const mien_behaviour *behaviour,
                          uint32_t action, mien_id word, mien_list *list);

/* The score that something must beat for the character to turn to it. */
float mien_threshold_of(const mien_world *world, uint32_t slot);

int mien_has_room(const mien_world *world, uint32_t target);
int mien_is_cooling(const mien_world *world, uint32_t slot, const mien_action *action);

/* Each gives a phrase that says why not, or null if nothing is in the way. The first looks only at
 * the character, the second only at the target, and the third at everything. */
const char *mien_own_obstacle(const mien_world *world, uint32_t slot, uint32_t action);
const char *mien_target_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                                 uint32_t target);
const char *mien_obstacle(const mien_world *world, uint32_t slot, uint32_t action, uint32_t target);

/* Whether an action's target has gone, or its approach is over. */
int mien_has_lost_target(const mien_world *world, uint32_t slot);
int mien_has_arrived(const mien_world *world, uint32_t slot);

#endif
