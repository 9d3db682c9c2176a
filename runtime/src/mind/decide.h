/* Decides what characters should do next. Actions, goals and routines, which are together called
 * behaviours, compete on one scale. */
#ifndef MIEN_DECIDE_H
#define MIEN_DECIDE_H

#include "eval/score.h"

/* Gives each lane's intent the best move that beats what the character is doing, if there is one.
 * The lanes are those of the worker's `self`.
 *
 * `baselines` may be null, or have a row of the world's `behaviour_count` for each lane. A row is
 * filled in if the intent gets a move, or MIEN_TO_LOWER.
 *
 * With a recorder there is one lane, and every behaviour is scored in full, even one that
 * cannot win. */
void mien_decide(mien_worker *worker, mien_intent *intents, uint8_t *baselines,
                 mien_recorder *recorder);

/* Sets the baselines of a character who did not choose its action, but agreed to be a partner. */
void mien_find_baselines(mien_world *world, uint32_t slot);

#endif
