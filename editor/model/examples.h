/* The example projects that are installed beside the library. */
#ifndef EDITOR_MODEL_EXAMPLES_H
#define EDITOR_MODEL_EXAMPLES_H

#include <glib.h>

/* The root of each example that is installed beside the library. */
GPtrArray *list_examples(const char *library);

#endif
