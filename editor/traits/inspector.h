/* The panel that edits the selected trait or model. */
#ifndef EDITOR_TRAITS_INSPECTOR_H
#define EDITOR_TRAITS_INSPECTOR_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienInspector, mien_inspector, MIEN, INSPECTOR, AdwBin)

GtkWidget *trait_inspector_new(MienSession *session);

#endif
