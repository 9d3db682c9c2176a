/* A few characters side by side: a row for each choice, and then for each model and trait. */
#ifndef EDITOR_MODEL_CAST_COMPARISON_H
#define EDITOR_MODEL_CAST_COMPARISON_H

#include "compiler/model/choices.h"
#include "editor/model/draft.h"

enum { MOST_COMPARED = 6 };

/* Just one of the first three is not null. */
typedef struct ComparedRow {
    const Choice *choice;
    const Model *model;
    const Trait *trait;
    bool is_minor; /* the trait is a part or a formula, in a model that has main traits */
} ComparedRow;

typedef struct Comparison {
    Snapshot *snapshot;
    guint count;
    const Character *characters[MOST_COMPARED];
    Draft *drafts[MOST_COMPARED];
    GArray *rows;
} Comparison;

typedef enum ComparisonFlags {
    COMPARE_EVERY_TRAIT = 1, /* and not only those that lead a model, or that someone sets */
    COMPARE_DIFFERENCES = 2  /* leave out the rows in which all are the same */
} ComparisonFlags;

/* The snapshot must have a blob. Ids that are unknown, repeated or of things are passed over. */
Comparison *comparison_new(Snapshot *snapshot, const GPtrArray *ids, guint flags);
void comparison_free(Comparison *comparison);

/* Returns how far the highest value of the trait is above the lowest. */
double comparison_gap(const Comparison *comparison, const Trait *trait);

/* Returns the traits for a radar chart of the model. It may be too few to draw. */
GPtrArray *radar_spokes(const Model *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, comparison_free)

#endif
