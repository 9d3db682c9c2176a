/* The example projects that are installed beside the library. */
#ifndef EDITOR_MODEL_EXAMPLES_H
#define EDITOR_MODEL_EXAMPLES_H

#include <glib.h>

/* Returns the path of each example's main file. */
GPtrArray *list_examples(const char *library);

#endif
