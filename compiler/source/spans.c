/* Scans XML text for the offsets of its tags and attributes. It checks only enough to find them. */
#include "compiler/source/spans.h"

#define SPACES " \t\r\n"

typedef struct Scanner {
    Spans *spans;
    const char *text;
    GArray *open; /* the indices of tags not yet closed */
} Scanner;

static uint32_t offset_of(const Scanner *scanner, const char *at)
{
    return (uint32_t)(at - scanner->text);
}

/* Records why the scan ends. Each scan_ function gives the point to go on from, or the null that
 * this gives. */
static const char *stop(Scanner *scanner, SpanStop why, const char *at)
{
    scanner->spans->stop = why;
    scanner->spans->stop_offset = offset_of(scanner, at);
    return NULL;
}

static const char *scan_past(Scanner *scanner, const char *at, const char *terminator)
{
    for (const char *end = strchr(at, *terminator); end; end = strchr(end + 1, *terminator)) {
        if (strncmp(end, terminator, strlen(terminator)) == 0) {
            return end + strlen(terminator);
        }
    }
    return stop(scanner, SPANS_MALFORMED, at);
}

/* Whether a quote is followed by what can follow a value. If a closing quote is missing, the one
 * that is found opens the next attribute, and fails this test. */
static bool ends_like_a_value(const char *quote)
{
    return quote && quote[1] && strchr(SPACES "/>", quote[1]);
}

static const char *scan_attribute(Scanner *scanner, const char *name)
{
    const char *name_end = name + strcspn(name, SPACES "=<>/");
    const char *equals = name_end + strspn(name_end, SPACES);
    const char *open = *equals == '=' ? equals + 1 + strspn(equals + 1, SPACES) : name_end;
    if (*equals != '=' || (*open != '"' && *open != '\'')) {
        return stop(scanner, SPANS_MALFORMED, open);
    }
    const char *close = strchr(open + 1, *open);
    if (!ends_like_a_value(close)) {
        bool ran_on = !close || close[-1] == '=';
        return stop(scanner, ran_on ? SPANS_OPEN_QUOTE : SPANS_MALFORMED, open);
    }
    for (const char *at = open; at < close; at++) {
        if (*at == '<') {
            uint32_t offset = offset_of(scanner, at);
            g_array_append_val(scanner->spans->raw_less_than, offset);
        }
    }
    AttributeSpan span = {offset_of(scanner, name), offset_of(scanner, name_end),
                          offset_of(scanner, open + 1), offset_of(scanner, close)};
    g_array_append_val(scanner->spans->attributes, span);
    return close + 1;
}

static const char *scan_start_tag(Scanner *scanner, const char *start)
{
    Spans *spans = scanner->spans;
    TagSpan tag = {.start = offset_of(scanner, start), .first_attribute = spans->attributes->len};
    const char *at = start + 1 + strcspn(start + 1, SPACES "<>/");
    for (at += strspn(at, SPACES); *at != '>' && *at != '/'; at += strspn(at, SPACES)) {
        if (++tag.attribute_count > MAX_TAG_ATTRIBUTES) {
            return stop(scanner, SPANS_TOO_MANY_ATTRIBUTES, start);
        }
        at = scan_attribute(scanner, at);
        if (!at) {
            return NULL;
        }
    }
    if (*at == '>') {
        g_array_append_val(scanner->open, spans->tags->len);
    } else if (*++at != '>') {
        return stop(scanner, SPANS_MALFORMED, at);
    }
    tag.content = tag.close = tag.end = offset_of(scanner, at + 1);
    g_array_append_val(spans->tags, tag);
    return at + 1;
}

static const char *scan_end_tag(Scanner *scanner, const char *start)
{
    GArray *open = scanner->open;
    const char *end = scan_past(scanner, start, ">");
    if (end && open->len > 0) {
        guint index = g_array_index(open, guint, open->len - 1);
        TagSpan *tag = &g_array_index(scanner->spans->tags, TagSpan, index);
        tag->close = offset_of(scanner, start);
        tag->end = offset_of(scanner, end);
        g_array_set_size(open, open->len - 1);
    }
    return end;
}

static const char *scan_markup(Scanner *scanner, const char *at)
{
    if (at[1] == '/') {
        return scan_end_tag(scanner, at);
    }
    if (at[1] == '?') {
        return scan_past(scanner, at, "?>");
    }
    if (at[1] != '!') {
        return scan_start_tag(scanner, at);
    }
    if (strncmp(at, "<!--", 4) == 0) {
        return scan_past(scanner, at + 4, "-->");
    }
    if (strncmp(at, "<![CDATA[", 9) == 0) {
        return scan_past(scanner, at, "]]>");
    }
    bool is_doctype = g_ascii_strncasecmp(at, "<!DOCTYPE", 9) == 0;
    return stop(scanner, is_doctype ? SPANS_DOCTYPE : SPANS_MALFORMED, at);
}

void spans_scan(Spans *spans, const char *text)
{
    *spans = (Spans){
        .tags = g_array_new(false, false, sizeof(TagSpan)),
        .attributes = g_array_new(false, false, sizeof(AttributeSpan)),
        .raw_less_than = g_array_new(false, false, sizeof(uint32_t)),
    };
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(guint));
    Scanner scanner = {spans, text, open};
    for (const char *at = strchr(text, '<'); at;) {
        at = scan_markup(&scanner, at);
        at = at ? strchr(at, '<') : NULL;
    }
}

void spans_clear(Spans *spans)
{
    g_clear_pointer(&spans->tags, g_array_unref);
    g_clear_pointer(&spans->attributes, g_array_unref);
    g_clear_pointer(&spans->raw_less_than, g_array_unref);
}
