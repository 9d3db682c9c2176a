/* The matrix of one model's weights, under the pickers that choose it. */
#ifndef EDITOR_TRAITS_WEIGHTS_VIEW_H
#define EDITOR_TRAITS_WEIGHTS_VIEW_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienWeightsView, mien_weights_view, MIEN, WEIGHTS_VIEW, AdwBin)

GtkWidget *weights_view_new(MienSession *session);

#endif
