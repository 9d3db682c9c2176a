/* Starts a new project from examples/starter, which is installed beside the library. */
#ifndef ANALYSIS_IMPORT_STARTER_H
#define ANALYSIS_IMPORT_STARTER_H

#include <glib.h>

/* The file to open first. */
#define STARTER_MAIN_FILE "game.xml"

/* Copies the starter into `folder`, making that if need be, and gives the paths written. If any of
 * them exists or cannot be written, it leaves no file behind and gives null, with an error that
 * names the file and the cause. `library` may be null. */
GPtrArray *starter_create(const char *library, const char *folder, GError **error);

#endif
