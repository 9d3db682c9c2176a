/* A panel that lists the selected trait's links or its influences, so that they can be edited
 * without a pointer. */
#ifndef EDITOR_TRAITS_INPUTS_PANEL_H
#define EDITOR_TRAITS_INPUTS_PANEL_H

#include "editor/model/traits/inputs.h"
#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienInputsPanel, mien_inputs_panel, MIEN, INPUTS_PANEL, AdwBin)

/* `kind` is INPUT_LINK or INPUT_INFLUENCE. */
GtkWidget *inputs_panel_new(MienSession *session, InputKind kind);

#endif
