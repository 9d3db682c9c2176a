/* Small things about ids and white space. */
#ifndef COMPILER_SOURCE_TEXT_H
#define COMPILER_SOURCE_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* The bytes in the space that `text` starts with, or 0. No-break and zero-width spaces count: they
 * come in with text pasted from the web. */
size_t space_length(const char *text);
const char *skip_spaces(const char *text);

/* Cuts the spaces off both ends, in place. */
char *trim(char *text);

/* The words of a list with spaces between them. Free it with g_strfreev. */
char **split_words(const char *text, const char *also_between);

size_t identifier_length(const char *text);
bool is_identifier(const char *text);

/* Ids are equal whatever their ASCII letter case. */
bool same_id(const char *a, const char *b);

/* A table keyed by id. It owns neither keys nor values. */
GHashTable *id_table_new(void);

#endif
