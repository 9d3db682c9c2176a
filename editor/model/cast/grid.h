/* The cast as a table: its columns, the rows that pass a filter, their order, and a selection.
 *
 * As in a spreadsheet, an edit moves and hides no row. That happens only when the table is next
 * arranged. The library's characters cannot be edited, so they are left out. */
#ifndef EDITOR_MODEL_CAST_GRID_H
#define EDITOR_MODEL_CAST_GRID_H

#include "editor/model/cast/face_pose.h"
#include "editor/model/cast/import.h"

typedef struct GridRow {
    const Character *character;
    double *values; /* what the runtime reads for each column; null until one is wanted */
    FacePose pose;
    bool has_pose;
    bool is_selected;
    bool passes; /* these three are used in arranging */
    double sort_value;
    char *sort_text;
} GridRow;

typedef struct GridPlace {
    guint row;
    guint column;
} GridPlace;

typedef struct Grid {
    Snapshot *snapshot; /* null until the first update */
    Solo *solo;
    GArray *columns; /* of Column; the first is always the id */
    GArray *all;     /* of GridRow */
    GPtrArray *rows; /* those that are shown, in order */

    /* The selected cells are in the selected rows, from the anchor's column to the cursor's. If
     * both are in the first column, whole rows are selected. */
    GridPlace cursor;
    GridPlace anchor;

    char *filter;
    char *sorted_by; /* a column's id, or null */
    bool descending;
    guint arranged; /* how many of `all` have been judged, or G_MAXUINT once all is in order */
} Grid;

Grid *grid_new(void);
void grid_free(Grid *grid);

/* Returns a copy of the rows that are shown, the columns and the selection, which another thread
 * may edit from and copy from. The grid must have been updated. */
Grid *grid_duplicate(const Grid *grid, Snapshot *good);

/* Follows a new compilation. The values come from `good`, which may be null. */
void grid_update(Grid *grid, Snapshot *latest, Snapshot *good);

/* Each is null or NO_COLUMN past the end. */
GridRow *grid_row(const Grid *grid, guint index);
Column grid_column(const Grid *grid, guint index);

/* Returns where the column is, adding it at the end if need be. */
guint grid_add_column(Grid *grid, Column column);
void grid_remove_column(Grid *grid, guint index);

/* A trait's value is the one that the character sets, or else what it reads. NAN if it has none. */
double grid_value(Grid *grid, GridRow *row, guint column);
const FacePose *grid_pose(Grid *grid, GridRow *row);

/* Returns the cell as it would be typed. */
char *grid_text(Grid *grid, GridRow *row, guint index);

typedef enum GridPick { PICK_ONLY, PICK_EXTEND, PICK_TOGGLE } GridPick;

void grid_pick(Grid *grid, GridPlace place, GridPick how);
void grid_pick_all(Grid *grid);
guint grid_selected_count(const Grid *grid);
void grid_selected_columns(const Grid *grid, guint *first, guint *last);

/* ---- grid_arrange.c ------------------------------------------------------------------------- */

/* A filter has terms with commas between, and all must hold. A term is #TAG, a comparison such as
 * "courage > 0.5", or text to find in the id, name, parent or tags. Returns a sentence if a
 * comparison makes no sense; it then rules nobody out. */
char *grid_filter(Grid *grid, const char *text);

/* Sorts by the column, or the other way if it is sorted by that already. */
void grid_sort(Grid *grid, guint column);

/* Works on the filter and the order for about this long, since each value needs a character to be
 * spawned. Returns true once the rows are arranged. */
bool grid_arrange(Grid *grid, gint64 microseconds);

/* ---- grid_edit.c ---------------------------------------------------------------------------- */

/* What a command comes to. */
typedef struct GridEdit {
    GString *edits; /* for a CHANGE_CELLS */
    guint count;    /* of the characters that it changes or adds */
    char *fault;    /* a sentence on why it cannot be done, or null */
} GridEdit;

void grid_edit_clear(GridEdit *edit);

/* Types in the cursor's column of every selected row. For a trait, "+= 0.1" and "-= 0.1" change
 * what each has. For tags, "+brave -shy" adds and removes them. */
GridEdit grid_type(Grid *grid, const char *text);
GridEdit grid_erase(Grid *grid);

/* Returns the selected cells with tabs between. Whole rows come with a header. */
char *grid_copy(Grid *grid);

/* Text that has a header goes by its ids or names, and its traits become columns. Other text goes
 * in from the first selected cell. If a header needs the user's help, `*needs_matching` is set and
 * the edit is empty. */
GridEdit grid_paste(Grid *grid, const char *text, bool *needs_matching);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GridEdit, grid_edit_clear)

#endif
