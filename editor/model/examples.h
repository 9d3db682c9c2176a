/* The projects and the manual that are installed beside the library. */
#ifndef EDITOR_MODEL_EXAMPLES_H
#define EDITOR_MODEL_EXAMPLES_H

#include <glib.h>

/* These return the path of each one's main file. A template is a start with models already chosen,
 * and an example is a finished project. */
GPtrArray *list_templates(const char *library);
GPtrArray *list_examples(const char *library);

/* Makes a title from the name of the project's folder, such as "Escape room". */
char *example_title(const char *root);

/* Returns the path of a page of the manual, such as "guide/editor.md", or null if it is missing. */
char *find_manual(const char *library, const char *page);

#endif
