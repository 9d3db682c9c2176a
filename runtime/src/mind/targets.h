/* Finds what stands between a character and the target of an action. */
#ifndef MIEN_TARGETS_H
#define MIEN_TARGETS_H

#include "candidates.h"

/* The score that a partner's consent must beat. It goes by what the running action scored when it
 * was chosen, so that being asked again and again does not wear a character down. */
float mien_threshold_of(const mien_world *world, uint32_t slot);

/* Whether a thing can take one more user. */
int mien_has_room(const mien_world *world, uint32_t target);

/* Each gives a phrase that says why not, or null if nothing is in the way. The first looks only at
 * the character, and the second only at the target. The third adds to the second how this character
 * has fared with it, and the last looks at everything. */
const char *mien_own_obstacle(const mien_world *world, uint32_t slot, uint32_t action);
const char *mien_target_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                                 uint32_t target);
const char *mien_pair_obstacle(const mien_world *world, uint32_t slot, uint32_t action,
                               uint32_t target);
const char *mien_obstacle(const mien_world *world, uint32_t slot, uint32_t action, uint32_t target);

/* Whether the target of the entity's action has gone or become dormant, and whether its approach is
 * over. */
int mien_has_lost_target(const mien_world *world, uint32_t slot);
int mien_has_arrived(const mien_world *world, uint32_t slot, mien_tape *tape);

/* Wakes everyone whose action is aimed at a slot, and who might not think within a beat. */
void mien_wake_users(mien_world *world, uint32_t target);

#endif
