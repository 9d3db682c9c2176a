/* One training, as the worker and the window share it. */
#ifndef EDITOR_MODEL_PLAY_TRAINER_RUN_H
#define EDITOR_MODEL_PLAY_TRAINER_RUN_H

#include "playtest/train/checkpoint_file.h"

#include <gio/gio.h>

typedef struct TrainerRun {
    char *root;
    char *library;
    GHashTable *texts;
    char *policy;
    CheckpointFile checkpoint;
    TrainingOptions options;

    GMutex lock; /* of all below */
    uint64_t resumed;
    GArray *curve;
    Round lately;
} TrainerRun;

void trainer_run_free(TrainerRun *run);

/* For a GTask whose data is a TrainerRun. It returns the weights' source. */
void trainer_run_work(GTask *task, void *source, void *data, GCancellable *cancellable);

#endif
