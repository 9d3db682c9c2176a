/* The grid of characters, with its filter and buttons. It passes on the view's signal "compare". */
#ifndef EDITOR_CHARACTERS_GRID_GRID_PANEL_H
#define EDITOR_CHARACTERS_GRID_GRID_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienGridPanel, mien_grid_panel, MIEN, GRID_PANEL, AdwBin)

GtkWidget *grid_panel_new(MienSession *session);

#endif
