/* The chains of actions that the planner can follow to the selected goal, as a tree. */
#ifndef EDITOR_BEHAVIOUR_PLAN_PANEL_H
#define EDITOR_BEHAVIOUR_PLAN_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienPlanPanel, mien_plan_panel, MIEN, PLAN_PANEL, AdwBin)

GtkWidget *plan_panel_new(MienSession *session);

#endif
