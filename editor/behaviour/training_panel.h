/* Starts, plots and stops the training of the policy that is selected as behaviour. Training goes
 * on while something else is selected, and stops with the panel. */
#ifndef EDITOR_BEHAVIOUR_TRAINING_PANEL_H
#define EDITOR_BEHAVIOUR_TRAINING_PANEL_H

#include "editor/widgets/ui.h"

GtkWidget *training_panel_new(MienSession *session);

#endif
