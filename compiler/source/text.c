/* Helpers for ids, lists of words and white space. */
#include "compiler/source/text.h"

#include "mien.h"

size_t space_length(const char *text)
{
    static const char *const wide_spaces[] = {"\u00a0", "\u2009", "\u200b",
                                              "\u202f", "\u3000", "\ufeff"};
    if ((unsigned char)*text < 0x80) {
        return g_ascii_isspace(*text) ? 1 : 0;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(wide_spaces); i++) {
        if (strncmp(text, wide_spaces[i], strlen(wide_spaces[i])) == 0) {
            return strlen(wide_spaces[i]);
        }
    }
    return 0;
}

const char *skip_spaces(const char *text)
{
    for (size_t length = space_length(text); length > 0; length = space_length(text)) {
        text += length;
    }
    return text;
}

char *trim(char *text)
{
    char *start = text + (skip_spaces(text) - text);
    char *end = start;
    for (char *at = start; *at;) {
        size_t space = space_length(at);
        at += MAX(space, 1);
        end = space ? end : at;
    }
    *end = '\0';
    return start;
}

char **split_words(const char *text, const char *also_between)
{
    GPtrArray *words = g_ptr_array_new();
    const char *start = text;
    for (const char *at = text;;) {
        size_t gap = strchr(also_between, *at) ? 1 : space_length(at);
        if (gap > 0 && at > start) {
            g_ptr_array_add(words, g_strndup(start, (size_t)(at - start)));
        }
        if (*at == '\0') {
            break;
        }
        at += MAX(gap, 1);
        start = gap > 0 ? at : start;
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, false);
}

size_t identifier_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_') {
        length++;
    }
    return g_ascii_isdigit(*text) ? 0 : length;
}

bool is_identifier(const char *text)
{
    return *text && text[identifier_length(text)] == '\0';
}

bool same_id(const char *a, const char *b)
{
    return g_ascii_strcasecmp(a, b) == 0;
}

static guint hash_id(const void *id)
{
    mien_id hash = mien_id_of(id);
    return (guint)(hash ^ hash >> 32);
}

static gboolean ids_equal(const void *a, const void *b)
{
    return same_id(a, b);
}

GHashTable *id_table_new(void)
{
    return g_hash_table_new(hash_id, ids_equal);
}
