/* EmotionML's types of vocabulary, and the conversion of its names to ids. */
#include "analysis/import/emotionml.h"

#include <glib.h>
#include <libxml/tree.h>

const VocabularyType vocabulary_types[] = {
    {"category", "emotion", false},
    {"dimension", "emotion", true},
    {"appraisal", "appraisal", false},
    {"action-tendency", "action-tendency", false},
    {NULL, NULL, false},
};

char *id_from_name(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *id = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        g_autofree char *character = g_strndup(at, (size_t)(g_utf8_next_char(at) - at));
        g_autofree char *ascii = g_str_to_ascii(character, "C");
        if (strchr(ascii, '?') || !*ascii) {
            g_string_append_printf(id, "u%04x", g_utf8_get_char(at));
        } else {
            g_string_append(id, g_strcanon(ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_'));
        }
    }
    if (g_ascii_isdigit(*id->str)) {
        g_string_prepend_c(id, '_');
    }
    return g_string_free(id, false);
}

bool is_item_name(const char *name)
{
    return *name && g_utf8_validate(name, -1, NULL) &&
           xmlValidateNMToken((const xmlChar *)name, 0) == 0;
}
