/* Draws a Grid, and lets the user select, type, copy and paste in it. Only the cells in view cost
 * anything.
 *
 * Signals:
 *   changed        the rows, the columns or the selection are different
 *   compare(ids)   the user wants these compared; `ids` points to strings, ending in null */
#ifndef EDITOR_CHARACTERS_GRID_GRID_VIEW_H
#define EDITOR_CHARACTERS_GRID_GRID_VIEW_H

#include "editor/model/cast/grid.h"
#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienGridView, mien_grid_view, MIEN, GRID_VIEW, GtkWidget)

MienGridView *grid_view_new(MienSession *session);

/* Returns a widget that holds the view and its scroll bars. */
GtkWidget *grid_view_with_bars(MienGridView *self);

/* Call grid_view_refresh after changing it. That also goes on with any arranging. */
Grid *grid_view_grid(MienGridView *self);
void grid_view_refresh(MienGridView *self);

/* Moves the cursor, and scrolls to it. */
void grid_view_pick(MienGridView *self, GridPlace place, GridPick how);

/* Moves the cursor to a column, keeping the rows that are selected. */
void grid_view_show_column(MienGridView *self, guint column);

/* Scrolls to a cell, and finds its middle. A null character finds the heading. Returns false if
 * there is no such cell. */
bool grid_view_locate(MienGridView *self, const char *character, const char *column,
                      graphene_point_t *point);

#endif
