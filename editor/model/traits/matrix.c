/* Chooses the rows and columns of a matrix of weights. */
#include "editor/model/traits/matrix.h"

static void add_column(WeightMatrix *matrix, const Project *project, const Trait *trait,
                       bool takes_empty, GHashTable *used)
{
    MatrixColumn column = {trait, written_inputs(project, trait, matrix->kind), NULL};
    bool is_empty = true;
    for (guint i = 0; i < column.inputs->len; i++) {
        const Trait *from = g_array_index(column.inputs, Input, i).from;
        is_empty &= !from;
        if (from && !takes_empty && !column.own_part && is_named_after(from, trait)) {
            column.own_part = from;
        } else if (from) {
            g_hash_table_add(used, (void *)from);
        }
    }
    bool could_have = matrix->kind == INPUT_INFLUENCE || trait->form != MIEN_FORMULA;
    if (!is_empty || (takes_empty && could_have)) {
        g_array_append_val(matrix->columns, column);
    } else {
        g_array_unref(column.inputs);
    }
}

static void add_rows(WeightMatrix *matrix, const Model *model, GHashTable *only)
{
    g_autoptr(GPtrArray) traits = model_traits(model);
    FOR_EACH (const Trait, trait, traits) {
        MatrixRow row = {model, trait};
        if (!only || g_hash_table_contains(only, trait)) {
            g_array_append_val(matrix->rows, row);
        }
    }
}

WeightMatrix *matrix_new(const Project *project, const Model *model, InputKind kind,
                         const Model *source)
{
    WeightMatrix *matrix = g_new(WeightMatrix, 1);
    *matrix = (WeightMatrix){kind, g_array_new(false, false, sizeof(MatrixColumn)),
                             g_array_new(false, false, sizeof(MatrixRow))};
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) traits = model ? model_traits(model) : g_ptr_array_new();
    FOR_EACH (const Trait, trait, traits) {
        add_column(matrix, project, trait, source != NULL, used);
    }
    g_autoptr(GPtrArray) models = project_models(project);
    FOR_EACH (const Model, each, models) {
        if (!source || each == source) {
            add_rows(matrix, each, source ? NULL : used);
        }
    }
    bool has_own_parts = false;
    for (guint i = 0; i < matrix->columns->len; i++) {
        MatrixColumn *column = &g_array_index(matrix->columns, MatrixColumn, i);
        /* A part that another trait shares has a row already. */
        column->own_part = g_hash_table_contains(used, column->own_part) ? NULL : column->own_part;
        has_own_parts |= column->own_part != NULL;
    }
    g_array_append_vals(matrix->rows, &(MatrixRow){model, NULL}, has_own_parts);
    return matrix;
}

void matrix_free(WeightMatrix *matrix)
{
    for (guint i = 0; i < matrix->columns->len; i++) {
        g_array_unref(matrix_column(matrix, i)->inputs);
    }
    g_array_unref(matrix->columns);
    g_array_unref(matrix->rows);
    g_free(matrix);
}

const Trait *matrix_source(const WeightMatrix *matrix, guint row, guint column)
{
    if (row >= matrix->rows->len || column >= matrix->columns->len) {
        return NULL;
    }
    const Trait *from = matrix_row(matrix, row)->trait;
    from = from ? from : matrix_column(matrix, column)->own_part;
    return from == matrix_column(matrix, column)->trait ? NULL : from;
}

const Input *matrix_input(const WeightMatrix *matrix, guint row, guint column)
{
    const Trait *from = matrix_source(matrix, row, column);
    const GArray *inputs = from ? matrix_column(matrix, column)->inputs : NULL;
    for (guint i = 0; inputs && i < inputs->len; i++) {
        if (g_array_index(inputs, Input, i).from == from) {
            return &g_array_index(inputs, Input, i);
        }
    }
    return NULL;
}

bool matrix_change(const WeightMatrix *matrix, guint row, guint column, const char *text,
                   Change *change)
{
    const Trait *from = matrix_source(matrix, row, column);
    const Input *input = matrix_input(matrix, row, column);
    if (!from || (input ? strcmp(input_weight_text(input).text, text) == 0 : !*text)) {
        return false;
    }
    const char *trait = matrix_column(matrix, column)->trait->named.id;
    *change = *text ? input_weighing(matrix->kind, trait, from->named.id, text)
                    : input_removal(matrix->kind, trait, from->named.id);
    return true;
}

const Model *densest_model(const Project *project)
{
    g_autoptr(GPtrArray) models = project_models(project);
    const Model *densest = list_item(models, 0);
    double most = 0;
    FOR_EACH (const Model, model, models) {
        g_autoptr(GPtrArray) traits = model_traits(model);
        g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
        double count = 0;
        FOR_EACH (const Trait, trait, traits) {
            for (uint32_t i = 0; i < trait->link_count; i++) {
                count++;
                g_hash_table_add(sources, trait->links[i].to);
            }
        }
        double density = count / MAX(g_hash_table_size(sources), 1);
        densest = density > most ? model : densest;
        most = MAX(most, density);
    }
    return densest;
}
