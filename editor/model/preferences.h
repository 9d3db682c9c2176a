/* What the editor remembers from one run to the next, in a key file in its state folder. */
#ifndef EDITOR_MODEL_PREFERENCES_H
#define EDITOR_MODEL_PREFERENCES_H

#include <glib.h>

/* Returns null if nothing is remembered. `project` is the path of its main file, or null for what
 * concerns them all. */
char *preference_get(const char *project, const char *key);

/* It is written at once. A failure is ignored, since nothing of the user's work depends on it. */
void preference_set(const char *project, const char *key, const char *value);

#endif
