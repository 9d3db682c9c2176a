/* Keeps the grid's rows, columns and selection from one compilation to the next, and reads its
 * cells. */
#include "editor/model/cast/grid.h"

#include "compiler/source/text.h"
#include "editor/model/cast/values.h"

#include <math.h>

enum { FIRST_TRAITS = 10 };

static void row_clear(void *data)
{
    g_free(((GridRow *)data)->values);
    g_free(((GridRow *)data)->sort_text);
}

static GArray *row_array_new(void)
{
    GArray *rows = g_array_new(false, true, sizeof(GridRow));
    g_array_set_clear_func(rows, row_clear);
    return rows;
}

Grid *grid_new(void)
{
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){NULL,
                   solo_new(NULL),
                   g_array_new(false, false, sizeof(Column)),
                   row_array_new(),
                   g_ptr_array_new(),
                   .filter = g_strdup(""),
                   .arranged = G_MAXUINT};
    for (uint32_t label = COLUMN_ID; label <= COLUMN_TAGS; label++) {
        grid_add_column(grid, (Column){NULL, label});
    }
    return grid;
}

void grid_free(Grid *grid)
{
    g_clear_pointer(&grid->snapshot, snapshot_unref);
    solo_free(grid->solo);
    g_array_unref(grid->columns);
    g_array_unref(grid->all);
    g_ptr_array_unref(grid->rows);
    g_free(grid->filter);
    g_free(grid->sorted_by);
    g_free(grid);
}

Grid *grid_duplicate(const Grid *grid, Snapshot *good)
{
    Grid *copy = g_new(Grid, 1);
    *copy = (Grid){snapshot_ref(grid->snapshot),
                   solo_new(good),
                   g_array_copy(grid->columns),
                   row_array_new(),
                   g_ptr_array_new(),
                   grid->cursor,
                   grid->anchor,
                   .arranged = G_MAXUINT};
    g_array_set_size(copy->all, grid->rows->len);
    FOR_EACH (const GridRow, row, grid->rows) {
        GridRow *own = &g_array_index(copy->all, GridRow, row_at);
        *own = (GridRow){row->character, .is_selected = row->is_selected};
        g_ptr_array_add(copy->rows, own);
    }
    return copy;
}

GridRow *grid_row(const Grid *grid, guint index)
{
    return list_item(grid->rows, index);
}

/* ---- Columns -------------------------------------------------------------------------------- */

Column grid_column(const Grid *grid, guint index)
{
    return index < grid->columns->len ? g_array_index(grid->columns, Column, index) : NO_COLUMN;
}

static void forget_values(Grid *grid)
{
    for (guint i = 0; i < grid->all->len; i++) {
        g_clear_pointer(&g_array_index(grid->all, GridRow, i).values, g_free);
    }
    grid->cursor.column = MIN(grid->cursor.column, grid->columns->len - 1);
    grid->anchor.column = MIN(grid->anchor.column, grid->columns->len - 1);
}

guint grid_add_column(Grid *grid, Column column)
{
    for (guint i = 0; i < grid->columns->len; i++) {
        if (same_id(column_id(grid_column(grid, i)), column_id(column))) {
            return i;
        }
    }
    g_array_append_val(grid->columns, column);
    forget_values(grid);
    return grid->columns->len - 1;
}

void grid_remove_column(Grid *grid, guint index)
{
    if (index > 0 && index < grid->columns->len) {
        g_array_remove_index(grid->columns, index);
        forget_values(grid);
    }
}

/* The first traits are those that the cast sets, and then the leading ones of each model. */
static void add_first_traits(Grid *grid, const Project *project)
{
    guint most = grid->columns->len + FIRST_TRAITS;
    g_autoptr(GHashTable) set = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) models = telling_models(project, MIEN_OF_CHARACTERS);
    FOR_EACH (const Character, character, project->characters.list) {
        for (uint32_t i = 0;
             !character->named.place.source->library_name && i < character->set_count; i++) {
            g_hash_table_add(set, character->sets[i].trait);
        }
    }
    for (int leading = 0; leading <= 1; leading++) {
        FOR_EACH (const Model, model, models) {
            g_autoptr(GPtrArray) traits = (leading ? leading_traits : model_traits)(model);
            FOR_EACH (const Trait, trait, traits) {
                if (grid->columns->len < most && (leading || g_hash_table_contains(set, trait))) {
                    grid_add_column(grid, (Column){trait, LABEL_COLUMNS});
                }
            }
        }
    }
}

static void update_columns(Grid *grid, const Project *project)
{
    bool had_traits = grid->snapshot && grid->snapshot->project->traits.list->len > 0;
    for (guint i = grid->columns->len; i-- > 0;) {
        Column *column = &g_array_index(grid->columns, Column, i);
        *column = column_called(project, column_id(*column));
        if (!column_is_used(*column)) {
            g_array_remove_index(grid->columns, i);
        }
    }
    if (!had_traits) {
        add_first_traits(grid, project);
    }
    forget_values(grid);
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* Rows that were shown keep their order, and new ones follow. */
static void carry_rows(Grid *grid, const GArray *old_all, const GPtrArray *old_rows)
{
    g_autoptr(GHashTable) fresh = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < grid->all->len; i++) {
        GridRow *row = &g_array_index(grid->all, GridRow, i);
        row->passes = true;
        g_hash_table_insert(fresh, (void *)row->character->named.id, row);
    }
    bool keeps_order = *grid->filter || grid->sorted_by;
    for (guint i = 0; keeps_order && i < old_all->len; i++) {
        GridRow *row =
            g_hash_table_lookup(fresh, g_array_index(old_all, GridRow, i).character->named.id);
        if (row) {
            row->passes = false;
        }
    }
    const GridRow *at_cursor = NULL;
    FOR_EACH (const GridRow, old, old_rows) {
        GridRow *row = g_hash_table_lookup(fresh, old->character->named.id);
        at_cursor = old_at == grid->cursor.row ? row : at_cursor;
        if (row) {
            row->is_selected = old->is_selected;
        }
        if (row && keeps_order) {
            g_ptr_array_add(grid->rows, row);
        }
    }
    for (guint i = 0; i < grid->all->len; i++) {
        if (g_array_index(grid->all, GridRow, i).passes) {
            g_ptr_array_add(grid->rows, &g_array_index(grid->all, GridRow, i));
        }
    }
    if (!at_cursor || !g_ptr_array_find(grid->rows, at_cursor, &grid->cursor.row)) {
        grid_pick(grid, grid->cursor, PICK_ONLY);
    }
}

void grid_update(Grid *grid, Snapshot *latest, Snapshot *good)
{
    g_autoptr(GArray) old_all = g_steal_pointer(&grid->all);
    g_autoptr(GPtrArray) old_rows = g_steal_pointer(&grid->rows);
    grid->all = row_array_new();
    grid->rows = g_ptr_array_new();
    update_columns(grid, latest->project);
    FOR_EACH (const Character, character, latest->project->characters.list) {
        if (character->named.taken && !character->named.place.source->library_name) {
            g_array_append_vals(grid->all, &(GridRow){.character = character}, 1);
        }
    }
    carry_rows(grid, old_all, old_rows);
    grid->arranged = grid->arranged == G_MAXUINT ? G_MAXUINT : 0;
    solo_free(grid->solo);
    grid->solo = solo_new(good);
    snapshot_ref(latest);
    g_clear_pointer(&grid->snapshot, snapshot_unref);
    grid->snapshot = latest;
}

/* ---- Cells ---------------------------------------------------------------------------------- */

double grid_value(Grid *grid, GridRow *row, guint column)
{
    const Set *set = own_set(row->character, grid_column(grid, column).trait);
    if (set) {
        return set->value;
    }
    if (!row->values) {
        row->values = g_new(double, grid->columns->len);
        solo_spawn(grid->solo, row->character->named.id);
        for (guint i = 0; i < grid->columns->len; i++) {
            const Trait *trait = grid_column(grid, i).trait;
            row->values[i] = trait ? solo_value(grid->solo, trait->named.id) : NAN;
        }
    }
    return row->values[column];
}

const FacePose *grid_pose(Grid *grid, GridRow *row)
{
    if (!row->has_pose) {
        solo_spawn(grid->solo, row->character->named.id);
        row->pose = face_pose(grid->snapshot->project->library, solo_value, grid->solo);
        row->has_pose = true;
    }
    return &row->pose;
}

char *grid_text(Grid *grid, GridRow *row, guint index)
{
    Column column = grid_column(grid, index);
    if (!column.trait) {
        return label_text(grid->snapshot->project, row->character, column.label);
    }
    double value = grid_value(grid, row, index);
    return isnan(value) ? g_strdup("") : trait_value_written(column.trait, value);
}

/* ---- The selection -------------------------------------------------------------------------- */

void grid_pick(Grid *grid, GridPlace place, GridPick how)
{
    guint last = MAX(grid->rows->len, 1) - 1;
    grid->cursor = (GridPlace){MIN(place.row, last), MIN(place.column, grid->columns->len - 1)};
    grid->anchor = how == PICK_EXTEND ? grid->anchor : grid->cursor;
    FOR_EACH (GridRow, row, grid->rows) {
        bool is_between = row_at >= MIN(grid->anchor.row, grid->cursor.row) &&
                          row_at <= MAX(grid->anchor.row, grid->cursor.row);
        row->is_selected = how == PICK_TOGGLE ? row->is_selected != is_between : is_between;
    }
}

/* The cursor's column stays, so that what is typed next goes down all of it. A second time, it
 * selects whole rows. */
void grid_pick_all(Grid *grid)
{
    if (grid_selected_count(grid) == grid->rows->len) {
        grid->anchor.column = grid->cursor.column = 0;
    }
    FOR_EACH (GridRow, row, grid->rows) {
        row->is_selected = true;
    }
}

guint grid_selected_count(const Grid *grid)
{
    guint count = 0;
    FOR_EACH (const GridRow, row, grid->rows) {
        count += row->is_selected;
    }
    return count;
}

void grid_selected_columns(const Grid *grid, guint *first, guint *last)
{
    *first = MIN(grid->anchor.column, grid->cursor.column);
    *last = MAX(grid->anchor.column, grid->cursor.column);
    *last = *last == 0 ? grid->columns->len - 1 : *last;
}
