/* Helpers for ids, lists of words and white space. */
#ifndef COMPILER_SOURCE_TEXT_H
#define COMPILER_SOURCE_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* Gives the length in bytes of the space character at the start of `text`, or 0. No-break and
 * zero-width spaces count, because they come in with text that is pasted from the web. */
size_t space_length(const char *text);
const char *skip_spaces(const char *text);

/* Cuts the spaces off both ends, in place. */
char *trim(char *text);

/* Splits a list at spaces and at the characters of `also_between`. Free it with g_strfreev. */
char **split_words(const char *text, const char *also_between);

size_t identifier_length(const char *text);
bool is_identifier(const char *text);

/* Ids are equal whatever their ASCII letter case. */
bool same_id(const char *a, const char *b);

/* Makes a hash table whose keys are compared as ids. It owns neither keys nor values. */
GHashTable *id_table_new(void);

#endif
