/* Projects that have no home yet: a new one, or the copy of an example. They live in the editor's
 * own folder until they are saved, so that includes and the journal work as for any other. */
#ifndef EDITOR_SCRATCH_H
#define EDITOR_SCRATCH_H

#include <glib.h>
#include <stdbool.h>

/* Gives the root's path. `example` is the root of the project to copy, or null for an empty one. */
char *scratch_create(const char *example, GError **error);

bool is_scratch(const char *root);

/* Does nothing to a project that is not a scratch one. */
void scratch_delete(const char *root);

/* The root of each example that is installed beside the library. */
GPtrArray *list_examples(const char *library);

#endif
