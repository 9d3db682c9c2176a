/* Works out what it takes to interrupt a running action.
 *
 * A rival must beat what the action scores now, by its commitment. But an action that eases a need
 * scores less and less, and must not lose to all that it once beat. So each behaviour's score is
 * noted when the choice is made, as its baseline. A rival must also have risen well above that,
 * unless it beats even what the action scored when it was chosen. */
#ifndef MIEN_COMMITMENT_H
#define MIEN_COMMITMENT_H

#include "eval/score.h"
#include "format/maths.h"

/* ---- Thresholds ----------------------------------------------------------------------------- */

/* That of the running action. It is 1 if the game forced the action. */
float mien_commitment_of(const mien_world *world, uint32_t slot);

/* What beats a running action that has this score. */
float mien_threshold_over(float score, float commitment);

/* What a behaviour with this baseline must score to count as new. A smaller rise is taken for
 * wavering, such as that of `random()` with `low="0.8"`. */
static inline float mien_risen_from(uint8_t baseline)
{
    return (float)baseline / UINT8_MAX + 0.25f;
}

/* Says why a move may not take the place of the running action, or gives null. `aim` is the target
 * of the move's behaviour. */
const char *mien_switch_obstacle(const mien_world *world, uint32_t slot, const mien_move *move,
                                 mien_entity aim);

/* ---- Looking again at running actions. Each of these rebinds the worker's `pair`. ----------- */

/* Writes what the running behaviour scores now, for some lanes of the worker's `self`. Its
 * requirements play no part. */
void mien_rescore_running(mien_worker *worker, uint64_t lanes, float *scores);

/* Gives those of the lanes whose action fails a requirement that must hold throughout. */
uint64_t mien_lanes_stopped(mien_worker *worker, uint64_t lanes);

/* Whether a character is approaching for a reason of its own that has since gone. */
int mien_is_pointless(mien_world *world, uint32_t slot);

/* ---- Baselines ------------------------------------------------------------------------------ */

/* They are kept in a byte each, for the actions, then the goals and then the routines. */
uint32_t mien_baseline_place(const mien_view *view, uint32_t tag, uint32_t index);

MIEN_COMMON uint8_t mien_pack_baseline(float score)
{
    return (uint8_t)(mien_clamp_float(score, 0, 1) * UINT8_MAX);
}

/* Baselines are lowered now and then, so that a danger that has passed can be new again. */
static inline int mien_is_review_due(const mien_world *world, const mien_mind *mind)
{
    const mien_time beats_between_reviews = 32;
    return (world->now - mind->reviewed) / beats_between_reviews >= world->def.beat;
}

void mien_lower_baselines(mien_world *world, uint32_t slot, const uint8_t *scores);

/* Call this just before a character starts the move that it chose. */
void mien_set_baselines(mien_world *world, uint32_t slot, const uint8_t *scores);

#endif
