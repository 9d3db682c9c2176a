/* What feeds a trait, in one form for the graph, the matrix and the inspector, so that a weight
 * reads the same in all three. */
#ifndef EDITOR_MODEL_TRAITS_INPUTS_H
#define EDITOR_MODEL_TRAITS_INPUTS_H

#include "compiler/edit/change.h"
#include "compiler/source/number.h"
#include "editor/model/snapshot.h"

typedef enum InputKind {
    INPUT_LINK,
    INPUT_INFLUENCE,
    INPUT_READ, /* by a formula, an offset or a rest */
    INPUT_PACE  /* read by a half-life or a rate */
} InputKind;

typedef struct Input {
    InputKind kind;
    const char *from_id;
    const Trait *from;   /* null for a link that names no trait, or that an override removes */
    const Node *node;    /* null for an input that is only read */
    const char *written; /* the weight as it is written; null for a sum of several influences */
    double weight;
    double share;     /* from -1 to 1: a link's share of the whole, or an influence's weight */
    bool is_override; /* in the project's own files */
} Input;

/* Returns the inputs that are in force, in the order of their kinds. */
GArray *trait_inputs(const Project *project, const Trait *trait);

/* Returns the links or the influences, including links that are written but not in force. */
GArray *written_inputs(const Project *project, const Trait *trait, InputKind kind);

NumberText input_weight_text(const Input *input);

/* Returns a sentence that says what the weight amounts to. */
char *input_meaning(const Trait *trait, const Input *input);

/* These make changes that point into their arguments. A null weight gives a new input its usual
 * one. */
Change input_weighing(InputKind kind, const char *trait, const char *from, const char *weight);
Change input_removal(InputKind kind, const char *trait, const char *from);

/* Returns a sentence that lists what a leaf would lose by becoming another kind of trait, or null
 * if that is nothing. `first` is FIELD_MIN for a link, and FIELD_START for a formula. */
char *leaf_losses(const Trait *trait, Field first);

/* Returns whether the part's id is the whole's and a suffix, as `ei_own` is to `ei`. */
bool is_named_after(const Trait *part, const Trait *whole);

#endif
