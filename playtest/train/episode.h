/* An episode is one play of a training scenario. It records all that the learners chose and
 * earned. */
#ifndef PLAYTEST_TRAIN_EPISODE_H
#define PLAYTEST_TRAIN_EPISODE_H

#include "compiler/model/policy.h"
#include "playtest/sim/play.h"
#include "runtime/src/tools.h"

/* One step of one learner. The play fills in the first group of fields, and ppo_assess the
 * second. */
typedef struct Decision {
    const struct Episode *episode;
    uint32_t first_row;
    uint32_t row_count;
    uint32_t first_alternative;
    uint32_t alternative_count;
    uint32_t picked; /* an index among its alternatives */
    uint32_t next;   /* the same learner's next decision, or MIEN_NONE */
    float progress;  /* the share of the scenario's length that had gone */
    float paid;      /* all that the learner earned until its next decision */
    float reward;    /* the same, with what came later discounted */
    float discount;  /* the factor that discounts the next decision's value */

    float log_chance;
    float value;
    float advantage;
} Decision;

/* How an episode went for one learner. */
typedef struct Outcome {
    double reward;
    double seconds;
    bool is_finished; /* by the lesson's `until` */
} Outcome;

typedef struct Episode {
    const Compilation *compilation;
    const Policy *policy;
    const Lesson *lesson;
    uint64_t seed;
    const int *is_cancelled; /* read atomically */

    GArray *decisions;
    GArray *alternatives;
    GArray *features; /* of float: rows of the policy's inputs */
    GArray *outcomes;
    double *earned; /* by all its learners, from each of the policy's rewards */
    GError *error;
    mien_policy_actions actions; /* those that the policy scores, unless it scores a choice */
} Episode;

/* Plays the episode and fills in its second group of fields, which must start zeroed. */
void episode_play(Episode *episode);
void episode_clear(Episode *episode);

/* decisions.c: each adds a decision, with its alternatives and their inputs, if there was one, and
 * gives its target. The first is for someone who is about to start an action. */
bool episode_note_action(Episode *episode, Play *play, const PlayEntity *entity,
                         const PlayEntity **target);
bool episode_ask_choice(Episode *episode, Play *play, const PlayEntity *entity,
                        const PlayEntity **target);

/* decisions.c: fills in `actions`, before the play begins. */
void episode_list_actions(Episode *episode, const Play *play);

static inline Decision *episode_decision(const Episode *episode, uint32_t index)
{
    return &g_array_index(episode->decisions, Decision, index);
}

static inline const mien_alternative *decision_alternatives(const Decision *decision)
{
    return &g_array_index(decision->episode->alternatives, mien_alternative,
                          decision->first_alternative);
}

static inline const float *decision_features(const Decision *decision, uint32_t inputs)
{
    return &g_array_index(decision->episode->features, float, (size_t)decision->first_row *inputs);
}

#endif
