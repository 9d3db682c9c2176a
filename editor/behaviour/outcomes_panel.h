/* Beside a rule, what it would do to each of the cast. It follows what is being typed. */
#ifndef EDITOR_BEHAVIOUR_OUTCOMES_PANEL_H
#define EDITOR_BEHAVIOUR_OUTCOMES_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienOutcomesPanel, mien_outcomes_panel, MIEN, OUTCOMES_PANEL, AdwBin)

GtkWidget *outcomes_panel_new(MienSession *session);

#endif
