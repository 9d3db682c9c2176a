/* Reads and writes a training's checkpoint file, for both the command and the editor. */
#include "playtest/train/checkpoint_file.h"

#include "compiler/source/output.h"
#include "compiler/source/source.h"

#include <glib/gstdio.h>

enum { SECONDS_BETWEEN_SAVES = 10 };

CheckpointFile checkpoint_file_for(const char *weights_path)
{
    Destination weights = destination_of(weights_path);
    g_free(weights.path);
    return (CheckpointFile){.path = weights.method == OUTPUT_STREAM
                                        ? NULL
                                        : g_strconcat(weights_path, ".checkpoint", NULL)};
}

ResumeResult checkpoint_file_resume(const CheckpointFile *file, Training *training)
{
    if (!file->path || !g_file_test(file->path, G_FILE_TEST_EXISTS)) {
        return CHECKPOINT_ABSENT;
    }
    /* Opening a pipe would wait for ever. */
    bool is_regular = g_file_test(file->path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GBytes) bytes =
        is_regular ? file_read(file->path, (size_t)MAX_SOURCE_MIB << 20, NULL) : NULL;
    if (!bytes || !is_checkpoint(bytes)) {
        return CHECKPOINT_IN_THE_WAY;
    }
    return training_resume(training, bytes) ? CHECKPOINT_RESUMED : CHECKPOINT_UNFIT;
}

bool checkpoint_file_save(CheckpointFile *file, const Training *training, GError **error)
{
    g_autoptr(GBytes) bytes = training_checkpoint(training);
    Output output = {file->path, FILE_CHECKPOINT, .data = g_bytes_get_data(bytes, NULL),
                     .size = g_bytes_get_size(bytes)};
    file->saved_at = g_get_monotonic_time();
    return !file->path || write_outputs(&output, 1, error);
}

void checkpoint_file_remove(const CheckpointFile *file)
{
    if (file->path) {
        (void)g_remove(file->path);
    }
}

bool checkpoint_file_is_due(const CheckpointFile *file)
{
    return g_get_monotonic_time() - file->saved_at > SECONDS_BETWEEN_SAVES * G_TIME_SPAN_SECOND;
}
