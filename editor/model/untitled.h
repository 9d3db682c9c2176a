/* An untitled project is a new one, or a copy of an example, that has not been saved yet. It lives
 * in the editor's state folder, so that includes and the journal work as for any other. */
#ifndef EDITOR_MODEL_UNTITLED_H
#define EDITOR_MODEL_UNTITLED_H

#include <glib.h>
#include <stdbool.h>

/* Returns the path of the new main file. `example` is the main file of a project to copy, or null
 * for an empty project. */
char *untitled_create(const char *example, GError **error);

/* Writes a source that defines nothing. It replaces no file that has anything in it. */
bool write_empty_source(const char *path, GError **error);

bool is_untitled(const char *root);

/* Deletes the project's folder. It does nothing unless the project is untitled. */
void untitled_delete(const char *root);

#endif
