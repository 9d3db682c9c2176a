/* Drives libxml2's SAX parser, pairs its events with the offsets from spans.h, and rewords its
 * errors. */
#include "compiler/source/xml.h"

#include "compiler/source/source.h"

#include <libxml/parser.h>
#include <libxml/parserInternals.h>

enum { MAX_NESTING = 200 };

typedef struct Parser {
    Source *source;
    const XmlHandler *handler;
    void *data;
    Diagnostics *diagnostics;
    xmlParserCtxt *context;
    Spans spans;
    uint32_t tags_seen;
    GArray *open;       /* the indices of the tags not yet closed */
    GArray *attributes; /* of XmlAttribute, for the current element */
    bool failed;
} Parser;

static Place place_at(const Parser *parser, uint32_t offset)
{
    return (Place){parser->source, offset};
}

static Place parser_place(const Parser *parser)
{
    /* The text is UTF-8 already, so libxml2's offsets are ours. */
    const xmlParserInput *input = parser->context->input;
    size_t consumed = input ? input->consumed + (size_t)(input->cur - input->base) : 0;
    return place_at(parser, (uint32_t)MIN(consumed, parser->source->length));
}

static void give_up(Parser *parser)
{
    parser->failed = true;
    xmlStopParser(parser->context);
}

static const TagSpan *tag_at(const Parser *parser, uint32_t index)
{
    return &g_array_index(parser->spans.tags, TagSpan, index);
}

/* ---- Content -------------------------------------------------------------------------------- */

static bool declares_namespace(const Parser *parser, const AttributeSpan *span)
{
    const char *name = parser->source->text + span->name;
    return strncmp(name, "xmlns", 5) == 0 && (span->name_end == span->name + 5 || name[5] == ':');
}

/* libxml2 gives five pointers for each attribute, in the order written. It leaves out xmlns
 * declarations, so their spans are skipped to match. */
static void gather_attributes(Parser *parser, const TagSpan *tag, const xmlChar **given, int count)
{
    g_array_set_size(parser->attributes, 0);
    for (uint32_t i = 0; i < tag->attribute_count && (int)parser->attributes->len < count; i++) {
        const AttributeSpan *span =
            &g_array_index(parser->spans.attributes, AttributeSpan, tag->first_attribute + i);
        if (!declares_namespace(parser, span)) {
            XmlAttribute attribute = {(const char *)given[1], (const char *)given[0],
                                      (const char *)given[3], (size_t)(given[4] - given[3]), *span};
            g_array_append_val(parser->attributes, attribute);
            given += 5;
        }
    }
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     G_GNUC_UNUSED int namespace_count, G_GNUC_UNUSED const xmlChar **namespaces,
                     int attribute_count, G_GNUC_UNUSED int defaulted_count,
                     const xmlChar **attributes)
{
    Parser *parser = data;
    /* libxml2 reports a tag before it checks how the tag ends. If the tag has no span, an error is
     * about to follow. */
    if (parser->tags_seen >= parser->spans.tags->len) {
        return;
    }
    const TagSpan *tag = tag_at(parser, parser->tags_seen);
    if (parser->open->len >= MAX_NESTING) {
        report_limit(parser->diagnostics, place_at(parser, tag->start), "this element", MAX_NESTING,
                     "levels of nesting");
        give_up(parser);
        return;
    }
    g_array_append_val(parser->open, parser->tags_seen);
    parser->tags_seen++;
    gather_attributes(parser, tag, attributes, attribute_count);
    XmlElement element = {(const char *)prefix,
                          (const char *)name,
                          (const XmlAttribute *)(void *)parser->attributes->data,
                          parser->attributes->len,
                          *tag,
                          (const char *)uri};
    parser->handler->start(parser->data, &element);
}

static void on_end(void *data, G_GNUC_UNUSED const xmlChar *name,
                   G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri)
{
    Parser *parser = data;
    if (parser->open->len > 0) {
        g_array_set_size(parser->open, parser->open->len - 1);
        parser->handler->end(parser->data);
    }
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Parser *parser = data;
    if (parser->handler->text && !parser->failed) {
        parser->handler->text(parser->data, (const char *)text, (size_t)length);
    }
}

/* ---- Problems ------------------------------------------------------------------------------- */

static void report_doctype(Parser *parser, Place place)
{
    hint(report(parser->diagnostics, place, CODE_DOCTYPE, "a DOCTYPE is not allowed"),
         "delete it, and write out any entities that it defined");
}

static void on_doctype(void *data, G_GNUC_UNUSED const xmlChar *name,
                       G_GNUC_UNUSED const xmlChar *public_id,
                       G_GNUC_UNUSED const xmlChar *system_id)
{
    report_doctype(data, parser_place(data));
    give_up(data);
}

static Place back_to(Place place, char wanted)
{
    uint32_t at = place.offset;
    while (at > 0 && place.source->text[--at] != wanted) {
    }
    return place.source->text[at] == wanted ? (Place){place.source, at} : place;
}

static void report_unclosed(Parser *parser, Place place)
{
    uint32_t start =
        tag_at(parser, g_array_index(parser->open, uint32_t, parser->open->len - 1))->start;
    const char *name = parser->source->text + start + 1;
    int length = (int)strcspn(name, " \t\r\n/>");
    hint(report(parser->diagnostics, place, CODE_BAD_XML, "<%.*s> from line %u is not closed",
                length, name, place_position(place_at(parser, start)).line),
         "add </%.*s> before this point, or end its tag with />", length, name);
}

static void report_parse_error(Parser *parser, int code, const char *message)
{
    Diagnostics *diagnostics = parser->diagnostics;
    Place place = parser_place(parser);
    if (code == XML_ERR_TAG_NAME_MISMATCH && parser->open->len > 0) {
        report_unclosed(parser, back_to(place, '<'));
    } else if (code == XML_ERR_TAG_NOT_FINISHED && parser->open->len > 0) {
        report_unclosed(parser, place);
    } else if (code == XML_ERR_ENTITYREF_SEMICOL_MISSING || code == XML_ERR_UNDECLARED_ENTITY ||
               (code == XML_ERR_NAME_REQUIRED && strstr(message, "EntityRef"))) {
        hint(report(diagnostics, back_to(place, '&'), CODE_BAD_XML,
                    "this '&' does not start an entity that XML knows"),
             "write &amp; for the sign itself, or 'and' in an expression");
    } else if (parser->spans.stop == SPANS_OPEN_QUOTE &&
               place.offset >= parser->spans.stop_offset) {
        hint(report(diagnostics, place_at(parser, parser->spans.stop_offset), CODE_BAD_XML,
                    "this quote is never closed"),
             "end the value with the same quote that starts it");
    } else if (code == XML_ERR_DOCUMENT_EMPTY) {
        hint(report(diagnostics, place, CODE_BAD_XML, "the file does not start with an element"),
             "check that this is the right file, and that it is XML");
    } else {
        g_autofree char *cause = g_strchomp(g_strdup(message));
        hint(report(diagnostics, place, CODE_BAD_XML, "the XML is not well-formed: %s", cause),
             "a tag looks like <name key=\"value\"/>, with straight quotes; in text, write &lt; "
             "for <");
    }
}

#if LIBXML_VERSION >= 21200
static void on_error(void *data, const xmlError *error)
#else
static void on_error(void *data, xmlError *error)
#endif
{
    Parser *parser = data;
    /* Later errors mostly follow from the first, so only that one is reported. */
    if (error->level == XML_ERR_FATAL && !parser->failed) {
        report_parse_error(parser, error->code, error->message ? error->message : "");
        parser->failed = true;
    }
}

/* Makes the copy of the text that libxml2 parses, with every offset unchanged. The declaration is
 * blanked, because the text is already UTF-8. A raw '<' is reported and becomes '>', which keeps an
 * expression valid so that the rest of the file can still be checked. */
static char *prepare_text(Parser *parser)
{
    const Source *source = parser->source;
    char *text = g_memdup2(source->text, source->length + 1);
    memset(text, ' ', xml_declaration_length(text, source->length));
    for (guint i = 0; i < parser->spans.raw_less_than->len; i++) {
        uint32_t offset = g_array_index(parser->spans.raw_less_than, uint32_t, i);
        bool or_equal = text[offset + 1] == '=';
        text[offset] = '>';
        hint(report(parser->diagnostics, place_at(parser, offset), CODE_RAW_LESS_THAN,
                    "XML does not allow a raw '<' in an attribute"),
             "%s", or_equal ? "write 'at most' or &lt;= instead" : "write 'below' or &lt; instead");
    }
    return text;
}

static void run_parser(Parser *parser)
{
    g_autofree char *text = prepare_text(parser);
    xmlInitParser();
    parser->context =
        xmlCreateMemoryParserCtxt(*text ? text : " ", (int)MAX(parser->source->length, 1));
    /* With no handler for declarations, only XML's own five entities exist to be expanded. */
    *parser->context->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .cdataBlock = on_text,
        .internalSubset = on_doctype,
        .serror = on_error,
    };
    parser->context->userData = parser;
    xmlCtxtUseOptions(parser->context, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE);
    xmlParseDocument(parser->context);
    if (!parser->failed && (!parser->context->wellFormed || parser->spans.stop != SPANS_AT_END)) {
        report_parse_error(parser, XML_ERR_INTERNAL_ERROR, "unexpected markup");
        parser->failed = true;
    }
    xmlFreeParserCtxt(parser->context);
}

bool xml_parse(Source *source, const XmlHandler *handler, void *data, Diagnostics *diagnostics)
{
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(uint32_t));
    g_autoptr(GArray) attributes = g_array_new(false, false, sizeof(XmlAttribute));
    Parser parser = {source, handler, data, diagnostics, .open = open, .attributes = attributes};
    spans_scan(&parser.spans, source->text);
    Place stop = place_at(&parser, parser.spans.stop_offset);
    if (parser.spans.stop == SPANS_DOCTYPE) {
        report_doctype(&parser, stop);
        parser.failed = true;
    } else if (parser.spans.stop == SPANS_TOO_MANY_ATTRIBUTES) {
        report_limit(diagnostics, stop, "this tag", MAX_TAG_ATTRIBUTES, "attributes");
        parser.failed = true;
    } else {
        run_parser(&parser);
    }
    spans_clear(&parser.spans);
    return !parser.failed;
}
