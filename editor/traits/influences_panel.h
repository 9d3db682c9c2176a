/* The influences on the selected trait, with a field for each weight and one for adding more. */
#ifndef EDITOR_TRAITS_INFLUENCES_PANEL_H
#define EDITOR_TRAITS_INFLUENCES_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienInfluencesPanel, mien_influences_panel, MIEN, INFLUENCES_PANEL, AdwBin)

GtkWidget *influences_panel_new(MienSession *session);

#endif
