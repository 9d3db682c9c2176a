/* Projects that have no home yet: a new one, or the copy of an example. They live in the editor's
 * own folder until they are saved, so that includes and the journal work as for any other. */
#ifndef EDITOR_MODEL_UNTITLED_H
#define EDITOR_MODEL_UNTITLED_H

#include <glib.h>
#include <stdbool.h>

/* Gives the root's path. `example` is the root of the project to copy, or null for an empty one. */
char *untitled_create(const char *example, GError **error);

bool is_untitled(const char *root);

/* Does nothing to a project that is not a scratch one. */
void untitled_delete(const char *root);

#endif
