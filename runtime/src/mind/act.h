/* The life of an action: reserve the target, approach it, perform, and end. The character who
 * started a joint action leads it, and the partner only follows. The caller must have checked that
 * the outbox has room. */
#ifndef MIEN_ACT_H
#define MIEN_ACT_H

#include "world/state.h"

/* How much the target of a joint move wants to take part. Gives its score, or zero if that does not
 * beat what it is doing. */
float mien_consent(mien_world *world, uint32_t slot, const mien_move *move);

/* Tells the game that the partner refused, and runs the effects for that. */
void mien_refuse_action(mien_world *world, uint32_t slot, const mien_move *move);

/* Starts a move, interrupting whatever the character and any partner were doing. `consent` is the
 * partner's score. */
void mien_begin_action(mien_world *world, uint32_t slot, const mien_move *move, float consent);

/* Ends the approach of a leader. The action is performed, or fails if it is not allowed any
 * more. */
void mien_arrive(mien_world *world, uint32_t slot);

/* Tells the game of the action that a restored entity is in the middle of, if any. */
void mien_post_resumed(mien_world *world, uint32_t slot);

/* Ends an action for both the leader and any partner, given either. It does nothing to an idle
 * character. `outcome` is MIEN_DONE, MIEN_FAILED or MIEN_INTERRUPTED. An action whose supplies
 * have run out fails instead of being done. */
void mien_end_action(mien_world *world, uint32_t slot, uint32_t outcome);

/* Starts the cooldown of an action that was performed, if it has one. `target` is a slot. */
void mien_start_cooldown(mien_world *world, uint32_t slot, uint32_t action, uint32_t target);

/* Whether the move meets the requirements that have these flags. */
int mien_is_allowed(mien_world *world, uint32_t slot, const mien_move *move, uint32_t flags);

/* The same for the running action. One that was forced needs to meet none. */
int mien_may_go_on(mien_world *world, uint32_t slot, uint32_t flags);

/* The id of the goal or routine that a move serves, or zero. */
mien_id mien_cause_of(const mien_world *world, const mien_move *move);

/* Ends an action whose time is up: it is done if it was being performed on a target still there. */
void mien_end_at_deadline(mien_world *world, uint32_t slot);

#endif
