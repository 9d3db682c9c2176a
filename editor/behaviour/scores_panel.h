/* A panel that shows how the picked character scores the selected choice, action, goal or
 * routine. */
#ifndef EDITOR_BEHAVIOUR_SCORES_PANEL_H
#define EDITOR_BEHAVIOUR_SCORES_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienScoresPanel, mien_scores_panel, MIEN, SCORES_PANEL, AdwBin)

GtkWidget *scores_panel_new(MienSession *session);

#endif
