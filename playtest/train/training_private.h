/* What the files that make up a Training share. */
#ifndef PLAYTEST_TRAIN_TRAINING_PRIVATE_H
#define PLAYTEST_TRAIN_TRAINING_PRIVATE_H

#include "playtest/train/ppo.h"
#include "playtest/train/spread.h"
#include "playtest/train/training.h"

/* Statistics of what has been played so far. A checkpoint holds its raw bytes. */
typedef struct History {
    uint64_t plays;
    double steps_in_a_play; /* in the last round */
    Spread step_rewards;
    Spread episode_rewards;
} History;

struct Training {
    const Compilation *original;
    Compilation played; /* a shallow copy with its own blob, whose weights change */
    uint8_t *blob;
    float *blob_weights;
    uint32_t threads;
    int is_cancelled;

    TrainingProgress progress;
    History history;
    Agent agent;
};

/* round.c: returns false if the round was cancelled or could not be played, or if it diverged. */
bool training_run_round(Training *training, ThreadPool *pool, GError **error);

#endif
