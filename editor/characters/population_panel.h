/* A panel that edits the selected population, beside histograms of a sample from it. */
#ifndef EDITOR_CHARACTERS_POPULATION_PANEL_H
#define EDITOR_CHARACTERS_POPULATION_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienPopulationPanel, mien_population_panel, MIEN, POPULATION_PANEL, AdwBin)

GtkWidget *population_panel_new(MienSession *session);

#endif
