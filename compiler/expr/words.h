/* Checks the words that rules and expressions match: tags, and the ids of events and entities. */
#ifndef COMPILER_EXPR_WORDS_H
#define COMPILER_EXPR_WORDS_H

#include "compiler/model/builder.h"

typedef enum WordUse { WORD_OF_EVENTS, WORD_OF_ENTITIES } WordUse;

/* False, with an error, unless `word` is a tag or the id of something of that use. */
bool check_word(Builder *builder, const char *word, WordUse use, Place place);

/* Warns if `word` matches some events, and none of them is remembered. */
void check_remembered(Builder *builder, const char *word, Place place);

#endif
