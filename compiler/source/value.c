/* Checks each type of attribute value, and converts it to a number where it has one. */
#include "compiler/source/value.h"

#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

/* Gives the word's index in the list, or -1. */
static int find_keyword(const char *word, const char *const *keywords)
{
    for (int i = 0; keywords[i]; i++) {
        if (same_id(keywords[i], word)) {
            return i;
        }
    }
    return -1;
}

static int read_keyword(const Attribute *attribute, const char *word, Diagnostics *diagnostics)
{
    const FieldSpec *spec = field_spec(attribute->field);
    int place = find_keyword(word, spec->keywords);
    if (place >= 0) {
        return place;
    }
    Suggestion suggestion = {.wanted = word};
    g_autoptr(GString) advice = g_string_new("use one of:");
    for (const char *const *keyword = spec->keywords; *keyword; keyword++) {
        suggestion_offer(&suggestion, *keyword);
        g_string_append_printf(advice, " %s", *keyword);
    }
    hint_suggestion(report(diagnostics, attribute_place(attribute), CODE_BAD_VALUE,
                           "'%s' is not a value that '%s' can have", word, spec->name),
                    &suggestion, advice->str);
    return -1;
}

static bool read_keywords(Attribute *attribute, Diagnostics *diagnostics)
{
    g_auto(GStrv) words = split_words(attribute->text, ",");
    unsigned bits = 0;
    for (char **word = words; *word; word++) {
        int place = read_keyword(attribute, *word, diagnostics);
        if (place < 0) {
            return false;
        }
        bits |= 1u << place;
    }
    attribute->number = bits;
    return bits != 0 || read_keyword(attribute, attribute->text, diagnostics) >= 0;
}

static bool read_boolean(Attribute *attribute, Diagnostics *diagnostics)
{
    static const char *const spellings[] = {"false", "true", "no", "yes", "0", "1", NULL};
    int place = find_keyword(attribute->text, spellings);
    if (place >= 0) {
        attribute->number = place % 2;
        return true;
    }
    hint(report(diagnostics, attribute_place(attribute), CODE_BAD_VALUE,
                "'%s' is neither true nor false", attribute->text),
         "write %s=\"true\" or leave it out", attribute_name(attribute));
    return false;
}

static bool read_number(Attribute *attribute, const FieldSpec *spec, Diagnostics *diagnostics)
{
    if (spec->may_be_forever && g_ascii_strcasecmp(attribute->text, "forever") == 0) {
        attribute->number = INFINITY;
        return true;
    }
    if (spec->may_be_name && is_identifier(attribute->text)) {
        attribute->number = NAN;
        return true;
    }
    Place place = attribute_place(attribute);
    NumberFlags flags =
        spec->type == VALUE_SECONDS ? NUMBER_TIME | NUMBER_IS_SECONDS : NUMBER_PLAIN;
    if (!number_read(attribute->text, flags, &attribute->number, place, diagnostics)) {
        return false;
    }
    if (attribute->number < spec->min || attribute->number > spec->max) {
        hint(report(diagnostics, place, CODE_OUT_OF_RANGE, "%s is out of range for '%s'",
                    attribute->text, spec->name),
             "use a value from %s to %s", number_text(spec->min).text, number_text(spec->max).text);
        return false;
    }
    return true;
}

static bool read_identifier(const Attribute *attribute, Diagnostics *diagnostics)
{
    if (is_identifier(attribute->text)) {
        return true;
    }
    g_autofree char *ascii = g_str_to_ascii(attribute->text, "C");
    g_strcanon(ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    hint(report(diagnostics, attribute_place(attribute), CODE_BAD_ID, "'%s' cannot be an id",
                attribute->text),
         "use ASCII letters, digits and _, such as '%s%s'; readable text goes in name=\"...\"",
         g_ascii_isdigit(*ascii) ? "_" : "", ascii);
    return false;
}

static bool interpret(Attribute *attribute, Diagnostics *diagnostics)
{
    const FieldSpec *spec = field_spec(attribute->field);
    if (spec->type != VALUE_TEXT && *attribute->text == '\0') {
        hint(report(diagnostics, attribute_place(attribute), CODE_MISSING, "'%s' is empty",
                    spec->name),
             "fill it in%s. %s", spec->required ? "" : " or leave it out", spec->meaning);
        return false;
    }
    switch (spec->type) {
    case VALUE_IDENTIFIER:
        return read_identifier(attribute, diagnostics);
    case VALUE_NUMBER:
    case VALUE_SECONDS:
        return read_number(attribute, spec, diagnostics);
    case VALUE_KEYWORD:
        attribute->number = read_keyword(attribute, attribute->text, diagnostics);
        return attribute->number >= 0;
    case VALUE_KEYWORDS:
        return read_keywords(attribute, diagnostics);
    case VALUE_BOOLEAN:
        return read_boolean(attribute, diagnostics);
    default:
        return true;
    }
}

void attribute_interpret(Attribute *attribute, Diagnostics *diagnostics)
{
    attribute->invalid = !interpret(attribute, diagnostics);
}
