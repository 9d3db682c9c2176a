/* A flat button that shows an element when clicked, through session_reveal. */
#ifndef EDITOR_WIDGETS_LINK_BUTTON_H
#define EDITOR_WIDGETS_LINK_BUTTON_H

#include "editor/widgets/ui.h"

GtkWidget *link_button_new(MienSession *session, GtkWidget *child);

/* Points the button at a node of `project`. Neither needs to outlive the call. */
void link_button_point(GtkWidget *button, const Project *project, const Node *node, Field field);

#endif
