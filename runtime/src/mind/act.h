/* The life of an action: reserve, approach, perform, and end. The one who started it leads; a
 * partner only follows. Each function needs room in the outbox. */
#ifndef MIEN_ACT_H
#define MIEN_ACT_H

#include "world/state.h"

/* How far a partner wants to take part: its score, or zero if that does not beat what it is doing.
 */
float mien_consent(mien_world *world, uint32_t slot, const mien_move *move);
void mien_be_refused(mien_world *world, uint32_t slot, const mien_move *move);

/* Interrupts whatever the character and any partner were doing. `consent` is the partner's score.
 */
void mien_begin(mien_world *world, uint32_t slot, const mien_move *move, float consent);

/* For a leader that has approached: performs the action, or fails it if it is no longer allowed. */
void mien_arrive(mien_world *world, uint32_t slot);

/* Tells the game of the action that a restored entity is in the middle of, if any. */
void mien_post_resumed(mien_world *world, uint32_t slot);

/* `outcome` is MIEN_DONE, MIEN_FAILED or MIEN_INTERRUPTED. It ends for both, and does nothing if
 * the character is idle. */
void mien_end(mien_world *world, uint32_t slot, uint32_t outcome);

/* Whether the move meets the requirements that have these flags. */
int mien_is_allowed(mien_world *world, uint32_t slot, const mien_move *move, uint32_t flags);

/* The goal or routine that a move serves, or zero. */
mien_id mien_cause_of(const mien_world *world, const mien_move *move);

#endif
