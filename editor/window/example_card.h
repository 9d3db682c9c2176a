/* A button on the welcome screen that opens a copy of a template or an example. */
#ifndef EDITOR_WINDOW_EXAMPLE_CARD_H
#define EDITOR_WINDOW_EXAMPLE_CARD_H

#include "editor/widgets/ui.h"

/* Its picture and its words appear once the project has been compiled, on a worker thread. */
GtkWidget *example_card_new(const char *root, const char *library);

#endif
