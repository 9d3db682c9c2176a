/* Writes files so that a failure leaves the old ones as they were. */
#ifndef COMPILER_SOURCE_OUTPUT_H
#define COMPILER_SOURCE_OUTPUT_H

#include <glib.h>
#include <stdbool.h>

typedef struct Output {
    const char *path;
    const void *data;
    size_t size;
} Output;

/* Writes each output to a temporary file beside its destination, and renames them only when all
 * have been written. A symbolic link is followed, and a file keeps its permissions. The error's
 * message names the file and the cause. */
bool write_outputs(const Output *outputs, size_t count, GError **error);

/* Whether two paths lead to one file, which need not exist yet. */
bool same_file(const char *a, const char *b);

#endif
