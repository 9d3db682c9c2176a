/* The weight grid's state, shared by the weight_grid*.c files. */
#ifndef EDITOR_TRAITS_WEIGHT_GRID_PRIVATE_H
#define EDITOR_TRAITS_WEIGHT_GRID_PRIVATE_H

#include "editor/traits/weight_grid.h"

enum { CELL_HEIGHT = 28 };

typedef struct GridCell {
    guint row;
    guint column;
} GridCell;

struct _MienWeightGrid {
    GtkWidget parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* keeps the matrix's pointers valid */
    WeightMatrix *matrix;
    GtkAdjustment *across;
    GtkAdjustment *down;
    GtkWidget *entry; /* covers the cursor's cell while that is being edited */
    GridCell cursor;
    char *edited[2]; /* the trait and the input of the cell that is being edited, or null */

    /* The headings stay in place, and the cells scroll beside and under them. */
    int model_width;
    int left;
    int top;
    int cell_width;
    bool slants; /* the columns' titles are too long to be level */
};

/* These are in weight_grid_draw.c. */
void weight_grid_measure(MienWeightGrid *grid, int width, int height);
GdkRectangle weight_grid_cell(const MienWeightGrid *grid, GridCell cell);
void weight_grid_paint(MienWeightGrid *grid, cairo_t *cr);

#endif
