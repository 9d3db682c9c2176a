/* Parses any XML with libxml2, and gives the exact place of every tag and attribute. */
#ifndef COMPILER_SOURCE_XML_H
#define COMPILER_SOURCE_XML_H

#include "compiler/source/diagnostics.h"
#include "compiler/source/spans.h"

typedef struct XmlAttribute {
    const char *prefix; /* or null */
    const char *name;
    const char *value; /* not terminated */
    size_t value_length;
    AttributeSpan span;
} XmlAttribute;

typedef struct XmlElement {
    const char *prefix; /* or null */
    const char *name;
    const XmlAttribute *attributes;
    uint32_t attribute_count;
    TagSpan span;
    const char *uri; /* of its namespace, or null */
} XmlElement;

/* The arguments of a callback are valid only during the call. */
typedef struct XmlHandler {
    void (*start)(void *data, const XmlElement *element);
    void (*end)(void *data);
    void (*text)(void *data, const char *text, size_t length);
} XmlHandler;

/* False if the text is not well-formed or has a DOCTYPE. A raw '<' in an attribute is reported but
 * does not stop the parse. */
bool xml_parse(Source *source, const XmlHandler *handler, void *data, Diagnostics *diagnostics);

#endif
