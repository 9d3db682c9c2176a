/* The rows of one model's sliders, of which most are folded away: a linked trait folds its parts,
 * and the formulas fold together at the end. */
#ifndef EDITOR_MODEL_CAST_SLIDER_ROWS_H
#define EDITOR_MODEL_CAST_SLIDER_ROWS_H

#include "editor/model/snapshot.h"

typedef enum RowKind { ROW_MODEL, ROW_TRAIT, ROW_FORMULAS } RowKind;

typedef struct SliderRow {
    RowKind kind;
    const Trait *trait; /* null for a heading */
    const char *fold;   /* its key in the set of open folds; null if it does not fold */
    guint count;        /* of the traits under a heading */
    int depth;
    bool is_open;
} SliderRow;

/* `open` holds the keys of the folds that are open; a model's key is its id. With a filter, the
 * rows are the heading and the traits that match, or none at all if none does. */
GArray *slider_rows_new(const Model *model, GHashTable *open, const char *filter);

/* Returns how many of the character's own sets are folded away under a closed row. */
guint slider_row_hidden_sets(const SliderRow *row, const Model *model, const Character *character);

#endif
