/* Trains a policy in rounds. Each round plays some episodes with the runtime, and then learns from
 * them. The same sources, steps and seed give the same weights, however many threads there are and
 * however often training is stopped and resumed. It prints nothing and writes no file. */
#ifndef PLAYTEST_TRAIN_TRAINING_H
#define PLAYTEST_TRAIN_TRAINING_H

#include "compiler/driver.h"
#include "compiler/model/policy.h"

#define TRAINING_ERROR g_quark_from_static_string("mien-training")

typedef enum TrainingFault {
    TRAINING_IMPOSSIBLE, /* the policy lacks something, or nobody ever uses it */
    TRAINING_CANCELLED,
    TRAINING_CONSTANT_REWARD,
    TRAINING_DIVERGED
} TrainingFault;

typedef struct Training Training;

typedef struct TrainingOptions {
    uint64_t steps; /* zero for the policy's own */
    uint64_t seed;
    uint32_t threads; /* zero for every core */
} TrainingOptions;

/* One point of the learning curve. Its figures are means over the learners' episodes. The first
 * round is played untrained. */
typedef struct Round {
    uint64_t steps;    /* the total so far, including this round */
    uint64_t episodes; /* in this round, counting one for each learner */
    double reward;
    double deviation; /* of the reward */
    double seconds;
    double finished; /* the share that `until` ended */
    double entropy;  /* of a pick, in nats */
} Round;

/* Read this only on the thread that runs the training. */
typedef struct TrainingProgress {
    const Policy *policy;
    uint64_t seed;
    uint64_t steps; /* so far. The last round may take it a little past `wanted` */
    uint64_t wanted;
    GArray *curve; /* of Round */
    uint32_t reward_count;
    GArray *earned; /* of double: for each round, what each of the policy's rewards paid */
} TrainingProgress;

/* Called after each round. */
typedef void (*TrainingObserver)(void *data, const Training *training);

/* The compilation must have been made `for_playtest`, with `training` naming the policy, and must
 * outlive the result. */
Training *training_new(const Compilation *compilation, const TrainingOptions *options,
                       GError **error);
void training_free(Training *training);

/* Returns true once it has taken all its steps. `observer` may be null. */
bool training_run(Training *training, TrainingObserver observer, void *data, GError **error);

/* Makes training_run fail soon, keeping the state of its last whole round. It is safe to call from
 * any thread or a signal handler. */
void training_cancel(Training *training);

const TrainingProgress *training_progress(const Training *training);

/* Averages the last tenth of the rounds, of which there must be at least one. Unless `earned` is
 * null, it receives the mean that each reward paid. */
Round progress_recent_mean(const TrainingProgress *progress, double *earned);

const char *progress_reward_name(const TrainingProgress *progress, uint32_t reward);

/* checkpoint.c: returns all that is needed to resume, with the same build on the same kind of
 * machine. */
GBytes *training_checkpoint(const Training *training);

/* Returns false, and changes nothing, if the checkpoint is damaged or is for other sources, steps
 * or seed. */
bool training_resume(Training *training, GBytes *checkpoint);
bool is_checkpoint(GBytes *bytes);

/* source.c: the first returns the weights as a source file. The second returns the command,
 * recorded in that file, that makes them again in the project's folder. Free each with g_free. */
char *training_source(const Training *training);
char *training_command(const Training *training);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Training, training_free)

#endif
