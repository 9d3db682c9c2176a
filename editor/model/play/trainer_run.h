/* The state of one training, shared by the worker thread and the window. */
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

    GMutex lock; /* guards the fields below */
    uint64_t resumed;
    GArray *curve;
    Round lately;
} TrainerRun;

void trainer_run_free(TrainerRun *run);

/* The thread function of a GTask whose data is a TrainerRun. The task's result is the XML of the
 * weights. */
void trainer_run_work(GTask *task, void *source, void *data, GCancellable *cancellable);

#endif
