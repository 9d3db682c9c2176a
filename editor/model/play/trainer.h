/* Trains one policy at a time on a worker thread, as `mien train` does, and puts its weights in the
 * project. It emits "changed" a few times a second while it runs. */
#ifndef EDITOR_MODEL_PLAY_TRAINER_H
#define EDITOR_MODEL_PLAY_TRAINER_H

#include "editor/model/session.h"
#include "playtest/train/training.h"

typedef enum TrainerState {
    TRAINER_IDLE,
    TRAINER_RUNNING,
    TRAINER_STOPPED, /* starting again with the same steps and seed resumes */
    TRAINER_FAILED,
    TRAINER_DONE
} TrainerState;

typedef struct TrainerStatus {
    TrainerState state;
    char *policy; /* null until the first start */
    uint64_t wanted;
    uint64_t resumed; /* the steps already done in the checkpoint it resumed from */
    GArray *curve;    /* of Round */
    Round lately;
    char *message; /* why it failed, or where the weights went */
} TrainerStatus;

G_DECLARE_FINAL_TYPE(MienTrainer, mien_trainer, MIEN, TRAINER, GObject)

/* A session may have only one trainer. */
MienTrainer *trainer_new(MienSession *session);
bool trainer_is_running_for(MienSession *session);
const TrainerStatus *trainer_status(const MienTrainer *trainer);

/* Trains on the project as it is now, saved or not. Later edits do not reach the training. */
void trainer_start(MienTrainer *trainer, const char *policy, TrainingOptions options);
void trainer_stop(MienTrainer *trainer);

#endif
