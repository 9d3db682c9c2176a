/* Finding the model library, and listing folders. */
#ifndef COMPILER_SOURCE_LIBRARY_H
#define COMPILER_SOURCE_LIBRARY_H

#include <glib.h>

/* $MIEN_LIBRARY, or else a folder found from where the running program is, so that an installation
 * can be moved. Null if there is none. `program` is argv[0]. */
char *library_find(const char *program);

/* The same, whatever $MIEN_LIBRARY says. */
char *library_installed(const char *program);

/* The names that `library:` can take, sorted. `folder` may be null. */
GPtrArray *library_models(const char *folder);

/* The sorted names in a folder that end in `suffix` (any, if null), less the hidden ones. */
GPtrArray *folder_list(const char *folder, const char *suffix, GError **error);

#endif
