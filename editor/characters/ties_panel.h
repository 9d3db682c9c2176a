/* A panel that shows the ties around the selected character as a graph that can be edited. */
#ifndef EDITOR_CHARACTERS_TIES_PANEL_H
#define EDITOR_CHARACTERS_TIES_PANEL_H

#include "editor/widgets/ui.h"

GtkWidget *ties_panel_new(MienSession *session);

#endif
