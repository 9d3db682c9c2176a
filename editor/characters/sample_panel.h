/* A panel of histograms of a random sample from the selected population. */
#ifndef EDITOR_CHARACTERS_SAMPLE_PANEL_H
#define EDITOR_CHARACTERS_SAMPLE_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienSamplePanel, mien_sample_panel, MIEN, SAMPLE_PANEL, AdwBin)

GtkWidget *sample_panel_new(MienSession *session);

#endif
