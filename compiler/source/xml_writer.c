#include "compiler/source/xml_writer.h"

#include <stdbool.h>

static const char *escape_of(gunichar character)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    /* In an attribute, a parser would turn these three into spaces. */
    case '\t':
        return "&#9;";
    case '\n':
        return "&#10;";
    case '\r':
        return "&#13;";
    default:
        break;
    }
    bool is_allowed = character >= ' ' && character != 0xfffe && character != 0xffff;
    return is_allowed ? NULL : "\ufffd";
}

void markup_text(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        const char *escape = escape_of(character);
        if (escape) {
            g_string_append(out, escape);
        } else {
            g_string_append_unichar(out, character);
        }
    }
}

void markup_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, " %s=\"", name);
    markup_text(out, value);
    g_string_append_c(out, '"');
}
