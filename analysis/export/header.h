/* The files that a game's build needs beside the blob. */
#ifndef ANALYSIS_EXPORT_HEADER_H
#define ANALYSIS_EXPORT_HEADER_H

#include "mien.h"

#include <glib.h>

/* Gives a C header with a constant for every id. Their prefix comes from the file name in
 * `path`. */
char *header_text(const mien_blob *blob, const char *path);

/* The same for C#, in a class that is named after the file. */
char *csharp_text(const mien_blob *blob, const char *path);

/* Gives a rule, in the form that Make and Ninja read, that `target` depends on each of the
 * paths. */
char *depfile_text(const char *target, const GPtrArray *dependencies);

#endif
