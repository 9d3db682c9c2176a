/* The links or influences of one model as a table: a column for each of its traits, and a row for
 * each trait that feeds them. */
#ifndef EDITOR_MODEL_TRAITS_MATRIX_H
#define EDITOR_MODEL_TRAITS_MATRIX_H

#include "editor/model/traits/inputs.h"

typedef struct MatrixColumn {
    const Trait *trait;
    GArray *inputs;
    const Trait *own_part; /* its input in the row of own parts, or null */
} MatrixColumn;

typedef struct MatrixRow {
    const Model *model;
    const Trait *trait; /* null for the one row that holds every column's own part */
} MatrixRow;

typedef struct WeightMatrix {
    InputKind kind;
    GArray *columns;
    GArray *rows;
} WeightMatrix;

/* With a `source`, the rows are all of its traits, and the columns all that could have inputs.
 * Without one, there are only the rows and columns that hold a weight. `model` may be null. */
WeightMatrix *matrix_new(const Project *project, const Model *model, InputKind kind,
                         const Model *source);
void matrix_free(WeightMatrix *matrix);

static inline const MatrixColumn *matrix_column(const WeightMatrix *matrix, guint index)
{
    return &g_array_index(matrix->columns, MatrixColumn, index);
}

static inline const MatrixRow *matrix_row(const WeightMatrix *matrix, guint index)
{
    return &g_array_index(matrix->rows, MatrixRow, index);
}

/* Returns the trait that would feed the column's from this cell, or null if there can be none. */
const Trait *matrix_source(const WeightMatrix *matrix, guint row, guint column);

/* Returns null for an empty cell. */
const Input *matrix_input(const WeightMatrix *matrix, guint row, guint column);

/* Works out the change that typing `text` in a cell asks for. Empty text empties the cell. Returns
 * false if there is nothing to change. */
bool matrix_change(const WeightMatrix *matrix, guint row, guint column, const char *text,
                   Change *change);

/* Returns the model whose traits share their parts the most, or null if the project has no model.
 */
const Model *densest_model(const Project *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WeightMatrix, matrix_free)

#endif
