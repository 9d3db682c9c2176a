/* A radar chart that compares the picked character with up to three pinned ones. */
#ifndef EDITOR_CHARACTERS_COMPARE_PANEL_H
#define EDITOR_CHARACTERS_COMPARE_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienComparePanel, mien_compare_panel, MIEN, COMPARE_PANEL, AdwBin)

GtkWidget *compare_panel_new(MienSession *session);

#endif
