/* Recognises a file that training wrote, so that training replaces no other. */
#ifndef COMPILER_SOURCE_WEIGHTS_FILE_H
#define COMPILER_SOURCE_WEIGHTS_FILE_H

#include <glib.h>
#include <stdbool.h>

/* Whether a file is empty, or holds nothing but this policy's weights. */
bool holds_only_weights(GBytes *bytes, const char *policy);

#endif
