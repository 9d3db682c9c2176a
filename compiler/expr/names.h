/* Finds the names in an expression, for renaming and completion.
 *
 * A scan runs the compiler's own parser with a recorder. It works on any text, because an
 * expression that has an error, or that is overridden and so never compiled, must still follow a
 * rename. Compiling records nothing. */
#ifndef COMPILER_EXPR_NAMES_H
#define COMPILER_EXPR_NAMES_H

#include "compiler/model/origin.h"

/* What the grammar takes a name for, from where it stands. */
typedef enum NameKind {
    NAME_TRAIT,       /* without any subject before it */
    NAME_TIE_TRAIT,   /* after `tie(a, b).` */
    NAME_SUBJECT,     /* a character, a thing or a scenario's spawn; pronouns are not recorded */
    NAME_ENTITY_WORD, /* after `someone is`: a character, archetype, thing, spawn or tag */
    NAME_EVENT_WORD,  /* after `event is`, or a memory's `it is`: an event, action or tag */
    NAME_ACTION_WORD, /* in `doing`: an action or tag */
    NAME_ROLE,
    NAME_STATUS,
    NAME_CHOICE,    /* the first part of the NAME_OPTION that follows */
    NAME_OPTION,    /* with its choice */
    NAME_TALLY,     /* a tally or expectation, without the measure after it */
    NAME_COLLECTION /* what an aggregate runs over; recorded only when it is missing */
} NameKind;

typedef struct Name {
    NameKind kind;
    const char *start; /* points into the text that was scanned */
    size_t length;     /* 0 if the text ends where a name of this kind could come next */
    /* The definition that has this id. Null if there is none, as for a tag or a scenario's part. */
    const Named *named;
    const Trait *values; /* the leaf whose named values could stand here, or null */
} Name;

/* Gives an array of Name, in the order written. `scope` is the model whose traits need no prefix,
 * and `node` is the element that has the text. Either may be null. */
GArray *expression_names(const Project *project, const Model *scope, const Node *node,
                         const char *text);

/* The same for an attribute of type VALUE_EXPRESSION or VALUE_SUBJECT. */
GArray *attribute_names(const Project *project, const Model *scope, const Attribute *attribute);

/* The leaf whose named values the node's attribute takes, or null. */
const Trait *values_expected(const Project *project, const Model *scope, const Node *node,
                             Field field);

/* The option whose id is "choice.option", or null. */
const Option *find_option(const Project *project, const char *id);

/* Whether an expression takes this id for a subject of its own, such as `self` or `world`. */
bool is_pronoun(const char *id);

/* Whether the id is a pronoun, or another word that can hide an entity's id, such as `true`. */
bool is_expression_word(const char *id);

#endif
