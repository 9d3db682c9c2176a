/* What the files that make up a Training share. */
#ifndef PLAYTEST_TRAIN_STATE_H
#define PLAYTEST_TRAIN_STATE_H

#include "playtest/train/ppo.h"
#include "playtest/train/spread.h"
#include "playtest/train/training.h"

/* What has been played so far. It is saved as it stands. */
typedef struct History {
    uint64_t plays;
    double steps_in_a_play; /* lately */
    Spread step_rewards;
    Spread episode_rewards;
} History;

struct Training {
    const Compilation *original;
    Compilation played; /* the same with a blob of its own, whose weights change */
    uint8_t *blob;
    float *blob_weights;
    uint32_t threads;
    int is_cancelled;

    TrainingProgress progress;
    History history;
    Brain brain;
};

#endif
