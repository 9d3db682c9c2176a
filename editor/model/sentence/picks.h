/* What a picker in a sentence offers. Each pick carries the change that it would make. */
#ifndef EDITOR_MODEL_SENTENCE_PICKS_H
#define EDITOR_MODEL_SENTENCE_PICKS_H

#include "compiler/edit/change.h"
#include "editor/model/sentence/sentence.h"

typedef struct Pick {
    char *text;
    const char *detail; /* such as a trait's id; may be null */
    const char *group;  /* a heading that it shares with its neighbours, or null */
    bool is_current;
    Change change; /* the pick owns its settings and what it creates */
} Pick;

/* Returns the Picks that hold every word of `search`, by name or by id, the best first. A number or
 * a new id that is typed there is offered too. They point into the sentence's project. */
GPtrArray *find_picks(const Sentence *sentence, const Piece *piece, const char *search);

/* Says what the picker is for, in a short sentence. */
char *piece_help(const Piece *piece);

#endif
