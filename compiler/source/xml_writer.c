/* The XML writer. libxml2's own indentation has no way to keep a short child on its parent's line,
 * so it is left off and the line breaks are written here. */
#include "compiler/source/xml_writer.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

enum { INDENT = 2 };

struct XmlWriter {
    xmlTextWriter *writer;
    xmlOutputBuffer *output; /* owned by `writer` */
    GArray *has_lines; /* a bool for each open element: whether any child has a line of its own */
    int attribute_column; /* where the space before the open tag's first attribute is */
};

static bool is_xml_character(gunichar character)
{
    bool is_space = character == '\t' || character == '\n' || character == '\r';
    return is_space || (character >= ' ' && character != 0xfffe && character != 0xffff);
}

bool xml_can_hold(const char *text)
{
    bool can_hold = g_utf8_validate(text, -1, NULL);
    for (const char *at = text; can_hold && *at; at = g_utf8_next_char(at)) {
        can_hold = is_xml_character(g_utf8_get_char(at));
    }
    return can_hold;
}

/* libxml2 writes control characters as they come, and then refuses to read the file. */
static char *make_writable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *writable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(writable, is_xml_character(character) ? character : 0xfffd);
    }
    return g_string_free(writable, false);
}

static int append_output(void *out, const char *bytes, int length)
{
    g_string_append_len(out, bytes, length);
    return length;
}

XmlWriter *xml_begin(GString *out)
{
    xmlInitParser();
    XmlWriter *xml = g_new0(XmlWriter, 1);
    xml->output = xmlOutputBufferCreateIO(append_output, NULL, out, NULL);
    xml->writer = xmlNewTextWriter(xml->output);
    xml->has_lines = g_array_new(false, true, sizeof(bool));
    xmlTextWriterStartDocument(xml->writer, NULL, "UTF-8", NULL);
    return xml;
}

XmlWriter *xml_begin_source(GString *out)
{
    XmlWriter *xml = xml_begin(out);
    xml_open(xml, "mien");
    xml_attribute(xml, "version", "1");
    return xml;
}

void xml_finish(XmlWriter *xml)
{
    while (xml->has_lines->len > 0) {
        xml_close(xml);
    }
    xmlTextWriterEndDocument(xml->writer);
    xmlFreeTextWriter(xml->writer);
    g_array_unref(xml->has_lines);
    g_free(xml);
}

static int depth_of(const XmlWriter *xml)
{
    return (int)xml->has_lines->len;
}

static void break_line(XmlWriter *xml, int depth)
{
    xmlTextWriterWriteFormatRaw(xml->writer, "\n%*s", INDENT * depth, "");
}

static void start_child_line(XmlWriter *xml)
{
    if (depth_of(xml) > 0) {
        g_array_index(xml->has_lines, bool, xml->has_lines->len - 1) = true;
        break_line(xml, depth_of(xml));
    }
}

void xml_open_inline(XmlWriter *xml, const char *name)
{
    xmlTextWriterStartElement(xml->writer, (const xmlChar *)name);
    xml->attribute_column = INDENT * depth_of(xml) + (int)strlen("<") + (int)strlen(name);
    g_array_set_size(xml->has_lines, xml->has_lines->len + 1);
}

void xml_open(XmlWriter *xml, const char *name)
{
    start_child_line(xml);
    xml_open_inline(xml, name);
}

void xml_close(XmlWriter *xml)
{
    guint last = xml->has_lines->len - 1;
    if (g_array_index(xml->has_lines, bool, last)) {
        break_line(xml, (int)last);
    }
    g_array_set_size(xml->has_lines, last);
    xmlTextWriterEndElement(xml->writer);
}

void xml_attribute(XmlWriter *xml, const char *name, const char *value)
{
    g_autofree char *writable = make_writable(value);
    xmlTextWriterWriteAttribute(xml->writer, (const xmlChar *)name, (const xmlChar *)writable);
}

void xml_text(XmlWriter *xml, const char *text)
{
    g_autofree char *writable = make_writable(text);
    xmlTextWriterWriteString(xml->writer, (const xmlChar *)writable);
}

void xml_comment(XmlWriter *xml, const char *text)
{
    start_child_line(xml);
    xmlTextWriterWriteFormatComment(xml->writer, " %s ", text);
    if (depth_of(xml) == 0) {
        break_line(xml, 0);
    }
}

void xml_blank_line(XmlWriter *xml)
{
    break_line(xml, 0);
}

void xml_wrap_tag(XmlWriter *xml)
{
    /* Anything given to the writer here would end the tag, so this goes straight to its output. */
    g_autofree char *space = g_strdup_printf("\n%*s", xml->attribute_column, "");
    xmlOutputBufferWriteString(xml->output, space);
}

void xml_attribute_lines(XmlWriter *xml, const char *name, const char *value)
{
    g_auto(GStrv) lines = g_strsplit(value, "\n", -1);
    xmlTextWriterStartAttribute(xml->writer, (const xmlChar *)name);
    for (char **line = lines; *line; line++) {
        if (line != lines) {
            break_line(xml, depth_of(xml));
        }
        xml_text(xml, *line);
    }
    xmlTextWriterEndAttribute(xml->writer);
}

GBytes *source_including(const char *const *hrefs)
{
    GString *out = g_string_new(NULL);
    XmlWriter *xml = xml_begin_source(out);
    for (; *hrefs; hrefs++) {
        xml_open(xml, "include");
        xml_attribute(xml, "href", *hrefs);
        xml_close(xml);
    }
    xml_finish(xml);
    return g_string_free_to_bytes(out);
}
