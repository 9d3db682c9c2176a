/* A panel that lists the selected trait's links, so that they can be edited without a pointer. */
#ifndef EDITOR_TRAITS_LINKS_PANEL_H
#define EDITOR_TRAITS_LINKS_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienLinksPanel, mien_links_panel, MIEN, LINKS_PANEL, AdwBin)

GtkWidget *links_panel_new(MienSession *session);

#endif
