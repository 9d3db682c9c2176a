/* Finds where each tag and attribute of an XML text is. libxml2 does the parsing, but it gives no
 * columns, and its line numbers stop at 65535. */
#ifndef COMPILER_SOURCE_SPANS_H
#define COMPILER_SOURCE_SPANS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_TAG_ATTRIBUTES = 256 };

typedef struct AttributeSpan {
    uint32_t name;
    uint32_t name_end;
    uint32_t value; /* between the quotes */
    uint32_t value_end;
} AttributeSpan;

typedef struct TagSpan {
    uint32_t start;
    uint32_t content; /* after the start tag */
    uint32_t close;   /* where the end tag starts; `content` for a tag that closes itself */
    uint32_t end;
    uint32_t first_attribute;
    uint32_t attribute_count;
} TagSpan;

/* Why the scan ended. */
typedef enum SpanStop {
    SPANS_AT_END,
    SPANS_MALFORMED, /* libxml2 will say what is wrong */
    SPANS_DOCTYPE,
    SPANS_OPEN_QUOTE,
    SPANS_TOO_MANY_ATTRIBUTES
} SpanStop;

typedef struct Spans {
    GArray *tags;          /* of TagSpan, in the order they open */
    GArray *attributes;    /* of AttributeSpan */
    GArray *raw_less_than; /* the offset of each '<' inside an attribute's value */
    SpanStop stop;
    uint32_t stop_offset;
} Spans;

void spans_scan(Spans *spans, const char *text);
void spans_clear(Spans *spans);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spans, spans_clear)

#endif
