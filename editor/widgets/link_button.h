/* A flat button that leads to an element, by session_reveal. */
#ifndef EDITOR_WIDGETS_LINK_BUTTON_H
#define EDITOR_WIDGETS_LINK_BUTTON_H

#include "editor/widgets/ui.h"

GtkWidget *link_button_new(MienSession *session, GtkWidget *child);

/* The node is one of `project`, which need not outlive the call. */
void link_button_point(GtkWidget *button, const Project *project, const Node *node, Field field);

#endif
