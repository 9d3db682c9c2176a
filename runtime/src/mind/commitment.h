/* Works out what it takes to interrupt a running action.
 *
 * A rival must beat what the action scores now, by its commitment. But an action that eases a need
 * scores less and less, and must not lose to all that it once beat. So each behaviour's score is
 * noted when the choice is made, as its baseline. A rival must also have risen well above that,
 * unless it beats even what the action scored when it was chosen. */
#ifndef MIEN_COMMITMENT_H
#define MIEN_COMMITMENT_H

#include "eval/score.h"

/* A threshold that is above any score. */
#define MIEN_UNBEATABLE 2.0f

/* Baselines are kept in a byte each, for the actions, then the goals and then the routines. */
uint32_t mien_baseline_place(const mien_view *view, uint32_t tag, uint32_t index);
uint8_t mien_pack_baseline(float score);

/* How firmly a running action holds a character. */
typedef struct mien_hold {
    float floor;  /* no rival up to this can interrupt; MIEN_UNBEATABLE if none at all can */
    int is_fixed; /* every rival above the floor can, so there is no need to rescore */
} mien_hold;

mien_hold mien_hold_of(const mien_world *world, uint32_t slot);

/* What a behaviour with this baseline must score to count as new. */
float mien_rise_threshold(const mien_world *world, uint32_t slot, uint8_t baseline);

/* What beats a running action that has this score. */
float mien_threshold_over(const mien_world *world, uint32_t slot, float score);

/* Writes what the running behaviour scores now, for some lanes of the worker's `self`. Its
 * requirements play no part. It rebinds the worker's `pair`. */
void mien_rescore_running(mien_worker *worker, uint64_t lanes, float *scores);

/* Says why a move may not take the place of the running action, or gives null. `aim` is the target
 * of the move's behaviour. */
const char *mien_switch_obstacle(const mien_world *world, uint32_t slot, const mien_move *move,
                                 mien_entity aim);

/* Baselines are lowered now and then, so that a danger that has passed can be new again. */
int mien_is_review_due(const mien_world *world, uint32_t slot);
void mien_lower_baselines(mien_world *world, uint32_t slot, const uint8_t *scores);

/* Call this just before a character starts the move that it chose. */
void mien_set_baselines(mien_world *world, uint32_t slot, const uint8_t *scores);

/* Whether a character is approaching for a reason of its own that has since gone. */
int mien_is_pointless(mien_world *world, uint32_t slot);

#endif
