/* Writing XML in which users' text stays text. */
#ifndef TOOLS_MARKUP_H
#define TOOLS_MARKUP_H

#include <glib.h>

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

/* A character that XML cannot hold becomes U+FFFD. */
void markup_text(GString *out, const char *text);

/* Appends a space, then name="value". */
void markup_attribute(GString *out, const char *name, const char *value);

#endif
