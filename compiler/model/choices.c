/* Finds the placeholders in a line's text. */
#include "compiler/model/choices.h"

#include "compiler/source/text.h"

static const char *const placeholders[] = {"{self}", "{target}", "{about}"};

const char *placeholder_of(uint32_t names)
{
    return placeholders[g_bit_nth_lsf(names, -1)];
}

/* A word counts even with spaces around it, or in another alphabet, since those are the slips that
 * translators make. */
static bool is_word_in_braces(const char *brace)
{
    const char *word = skip_spaces(brace + 1);
    const char *end = word;
    while (*end == '_' || g_unichar_isalnum(g_utf8_get_char(end))) {
        end = g_utf8_next_char(end);
    }
    return end > word && *skip_spaces(end) == '}';
}

uint32_t names_in_text(const char *text, const char **unknown)
{
    uint32_t names = 0;
    const char *first_unknown = NULL;
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 1, '{')) {
        uint32_t i = 0;
        while (i < G_N_ELEMENTS(placeholders) && !g_str_has_prefix(at, placeholders[i])) {
            i++;
        }
        if (i < G_N_ELEMENTS(placeholders)) {
            names |= 1u << i;
        } else if (!first_unknown && is_word_in_braces(at)) {
            names |= NAMES_UNKNOWN;
            first_unknown = at;
        }
    }
    if (unknown) {
        *unknown = first_unknown;
    }
    return names;
}
