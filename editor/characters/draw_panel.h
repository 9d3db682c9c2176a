/* Histograms of a draw from the selected population, made on a worker. */
#ifndef EDITOR_CHARACTERS_DRAW_PANEL_H
#define EDITOR_CHARACTERS_DRAW_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienDrawPanel, mien_draw_panel, MIEN, DRAW_PANEL, AdwBin)

GtkWidget *draw_panel_new(MienSession *session);

#endif
