/* Finds the model library, and lists folders. */
#ifndef COMPILER_SOURCE_LIBRARY_H
#define COMPILER_SOURCE_LIBRARY_H

#include <glib.h>
#include <stdbool.h>

/* Gives $MIEN_LIBRARY if it is set. Otherwise the library is found relative to the running program,
 * so that an installation can be moved. Null if there is none. `program` is argv[0]. */
char *library_find(const char *program);

/* The same, but ignores $MIEN_LIBRARY. */
char *library_installed(const char *program);

/* Lists the names that can follow `library:` in an include, sorted. `folder` may be null. */
GPtrArray *library_models(const char *folder);

/* Lists the names in a folder that end in `suffix`, or all if that is null. They are sorted, and
 * hidden files are left out. */
GPtrArray *folder_list(const char *folder, const char *suffix, GError **error);
bool folder_would_list(const char *name, const char *suffix);

#endif
