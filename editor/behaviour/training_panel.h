/* A panel that starts, plots and stops the training of the selected policy. Training continues
 * while something else is selected, and stops when the panel is destroyed. */
#ifndef EDITOR_BEHAVIOUR_TRAINING_PANEL_H
#define EDITOR_BEHAVIOUR_TRAINING_PANEL_H

#include "editor/widgets/ui.h"

GtkWidget *training_panel_new(MienSession *session);

#endif
