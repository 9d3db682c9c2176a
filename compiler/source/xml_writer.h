/* Writes an XML document through libxml2's xmlTextWriter, which escapes text and closes tags. This
 * layer adds the indentation, and makes sure that any text gives a file that loads. */
#ifndef COMPILER_SOURCE_XML_WRITER_H
#define COMPILER_SOURCE_XML_WRITER_H

#include <glib.h>
#include <stdbool.h>

typedef struct XmlWriter XmlWriter;

/* Starts a UTF-8 document, which is appended to `out`. */
XmlWriter *xml_begin(GString *out);

/* The same, and opens the root of a source file: <mien version="1">. */
XmlWriter *xml_begin_source(GString *out);

/* Closes the elements that are still open and frees the writer. Only then is `out` complete. */
void xml_finish(XmlWriter *xml);

/* These start an element, on a line of its own or straight after what came before it. */
void xml_open(XmlWriter *xml, const char *name);
void xml_open_inline(XmlWriter *xml, const char *name);

/* Ends the innermost open element. One that was given no content closes itself. */
void xml_close(XmlWriter *xml);

/* In both, invalid UTF-8 and characters that XML cannot hold become U+FFFD. */
void xml_attribute(XmlWriter *xml, const char *name, const char *value);
void xml_text(XmlWriter *xml, const char *text);

void xml_comment(XmlWriter *xml, const char *text);

/* Leaves an empty line before the next element that has a line of its own. */
void xml_blank_line(XmlWriter *xml);

/* Puts the open tag's next attribute on a new line, under its first one. */
void xml_wrap_tag(XmlWriter *xml);

/* Writes a long attribute, whose line breaks stay line breaks and are indented. Parsers read them
 * as spaces. */
void xml_attribute_lines(XmlWriter *xml, const char *name, const char *value);

/* A whole source file that only includes others. `hrefs` ends in null. */
GBytes *source_including(const char *const *hrefs);

/* Whether the text is valid UTF-8 with no character that XML forbids. */
bool xml_can_hold(const char *text);

#endif
