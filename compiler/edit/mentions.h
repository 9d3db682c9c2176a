/* The names in an expression, told apart as the parser would, but from the text alone: an
 * expression that has an error, or that was never compiled, must still follow a rename. */
#ifndef COMPILER_EDIT_MENTIONS_H
#define COMPILER_EDIT_MENTIONS_H

#include "compiler/model/project.h"

typedef enum MentionKind {
    MENTION_TRAIT,
    MENTION_CHOICE,
    MENTION_SUBJECT, /* one character or thing */
    MENTION_OPTION,  /* with its choice */
    MENTION_ROLE,
    MENTION_EVENT_FIELD, /* an event, an action or a tag */
    MENTION_TALLY,       /* or an expectation, before the name of its measure */
    MENTION_WORD         /* after `is`: a character, an archetype, a thing or a tag */
} MentionKind;

typedef struct Mention {
    MentionKind kind;
    const char *start; /* in the attribute's text */
    size_t length;
} Mention;

/* An array of Mention. `scope` is the model whose traits need no prefix, or null. */
GArray *find_mentions(const Project *project, const Model *scope, const Attribute *attribute);

/* Whether an expression takes this id for a subject, such as `self`; or for any word of its own. */
bool is_pronoun(const char *id);
bool is_expression_word(const char *id);

#endif
