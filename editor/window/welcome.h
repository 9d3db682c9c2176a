/* The welcome screen, which shows while no project is open. Its rows run win.open-path and
 * win.open-example. */
#ifndef EDITOR_WINDOW_WELCOME_H
#define EDITOR_WINDOW_WELCOME_H

#include "editor/widgets/ui.h"

GtkWidget *welcome_new(const char *library);

/* Puts a project at the top of the recent ones. */
void welcome_remember(const char *root);

#endif
