/* A panel that shows, as a tree, the chains of actions that could reach the selected goal. */
#ifndef EDITOR_BEHAVIOUR_PLAN_PANEL_H
#define EDITOR_BEHAVIOUR_PLAN_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienPlanPanel, mien_plan_panel, MIEN, PLAN_PANEL, AdwBin)

GtkWidget *plan_panel_new(MienSession *session);

#endif
