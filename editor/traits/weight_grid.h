/* A widget that shows a matrix of weights, and edits its cells in place as a spreadsheet does. */
#ifndef EDITOR_TRAITS_WEIGHT_GRID_H
#define EDITOR_TRAITS_WEIGHT_GRID_H

#include "editor/model/traits/matrix.h"
#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienWeightGrid, mien_weight_grid, MIEN, WEIGHT_GRID, GtkWidget)

MienWeightGrid *weight_grid_new(MienSession *session);

/* Returns a box that holds the grid and its scroll bars. */
GtkWidget *weight_grid_with_bars(MienWeightGrid *grid);

/* Takes ownership of a matrix of the session's latest project. */
void weight_grid_show(MienWeightGrid *grid, WeightMatrix *matrix);

/* Finds the middle of a cell in the widget. Returns false if there is no such cell. */
bool weight_grid_locate(MienWeightGrid *grid, const char *trait, const char *from,
                        graphene_point_t *point);

#endif
