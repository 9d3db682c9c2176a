/* Checks the words that rules and expressions match: tags, and the ids of events and entities. */
#ifndef COMPILER_EXPR_WORDS_H
#define COMPILER_EXPR_WORDS_H

#include "compiler/model/origin.h"

typedef enum WordUse { WORD_OF_EVENTS, WORD_OF_ENTITIES } WordUse;

/* The words of a node's `tags`. Free it with g_strfreev. */
char **node_tags(const Node *node);
void declare_tags(Project *project, const Node *node);

/* False, with an error, unless `word` is a tag or the id of something of that use. */
bool check_word(Project *project, const char *word, WordUse use, Place place);

/* Notes whether an event's id and tags can be found in a memory. */
void declare_memory(Project *project, const Node *event);

/* Warns if `word` matches some events, and none of them is remembered. */
void check_remembered(Project *project, const char *word, Place place);

#endif
