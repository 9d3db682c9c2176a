/* Sorts the tokens of a typed expression into the kinds that are coloured differently. */
#ifndef EDITOR_MODEL_ADVICE_COLOURS_H
#define EDITOR_MODEL_ADVICE_COLOURS_H

#include "compiler/edit/address.h"

typedef enum Hue {
    HUE_NUMBER,
    HUE_TRAIT,
    HUE_SUBJECT,
    HUE_NAME,    /* of an event, a role, a tag and so on */
    HUE_KEYWORD, /* an operator that is a word, or a function */
    HUE_UNKNOWN, /* a name that the project lacks */
    HUE_COUNT
} Hue;

typedef struct Coloured {
    Hue hue;
    guint start; /* in bytes */
    guint end;
} Coloured;

/* Returns the Coloured stretches in order. Signs have none. `node` may be null. */
GArray *colour_expression(const Project *project, const Node *node, const char *text);

#endif
