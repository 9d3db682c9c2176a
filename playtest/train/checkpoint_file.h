/* The file, beside a policy's weights, from which an interrupted training resumes. */
#ifndef PLAYTEST_TRAIN_CHECKPOINT_FILE_H
#define PLAYTEST_TRAIN_CHECKPOINT_FILE_H

#include "playtest/train/training.h"

typedef struct CheckpointFile {
    char *path; /* the caller frees it; null if the weights go to a device or a pipe */
    gint64 saved_at;
} CheckpointFile;

typedef enum ResumeResult {
    CHECKPOINT_ABSENT,
    CHECKPOINT_RESUMED,
    CHECKPOINT_UNFIT,     /* damaged, or of other sources, steps or seed */
    CHECKPOINT_IN_THE_WAY /* another kind of file has its name, and must not be replaced */
} ResumeResult;

CheckpointFile checkpoint_file_for(const char *weights_path);
ResumeResult checkpoint_file_resume(const CheckpointFile *file, Training *training);

/* Save once before training too, to find out early whether the folder can be written to. */
bool checkpoint_file_save(CheckpointFile *file, const Training *training, GError **error);
void checkpoint_file_remove(const CheckpointFile *file);

/* Whether it is long enough since the last save to make another. */
bool checkpoint_file_is_due(const CheckpointFile *file);

#endif
