/* Cuts a cell that holds a list, of tags or of ties, into items and words. */
#ifndef COMPILER_SOURCE_LIST_TEXT_H
#define COMPILER_SOURCE_LIST_TEXT_H

#include <stdbool.h>

/* A stretch of some text. */
typedef struct Stretch {
    const char *start;
    const char *end;
} Stretch;

static inline bool stretch_is_empty(Stretch stretch)
{
    return stretch.start >= stretch.end;
}

/* Whether it is this word, in any letter case. */
bool stretch_is(Stretch word, const char *text);

/* Cuts the next item off a list. It may be empty. */
Stretch take_item(Stretch *list);

/* Cuts the next word off an item. An equals sign is a word. It is empty if there is none. */
Stretch take_word(Stretch *item);

/* Cuts WHO, which may have spaces in it, off WHO [as ROLE...] [with TRAIT=VALUE...]. `*next`
 * receives the word after it, which is cut off too. */
Stretch take_tie_target(Stretch *item, Stretch *next);

#endif
