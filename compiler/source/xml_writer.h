/* Writing XML in which users' text stays text. */
#ifndef COMPILER_SOURCE_XML_WRITER_H
#define COMPILER_SOURCE_XML_WRITER_H

#include <glib.h>

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

/* A character that XML cannot hold becomes U+FFFD. */
void markup_text(GString *out, const char *text);

/* Appends a space, then name="value". */
void markup_attribute(GString *out, const char *name, const char *value);

#endif
