/* A widget that shows traits and their links as a graph. It follows the session, and sends changes
 * to it. */
#ifndef EDITOR_TRAITS_GRAPH_H
#define EDITOR_TRAITS_GRAPH_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienGraph, mien_graph, MIEN, GRAPH, GtkWidget)

GtkWidget *graph_new(MienSession *session);

/* Sets whether a project of many traits shows only those related to the selection. It is on at
 * first. */
void graph_set_focus(MienGraph *graph, bool focus);
void graph_zoom(MienGraph *graph, double factor);
void graph_fit(MienGraph *graph);

/* Finds the bounds of a trait's node in the widget or, given `input`, of the label on that link.
 * Returns false if it is not shown. */
bool graph_locate(MienGraph *graph, const char *trait, const char *input, graphene_rect_t *bounds);

#endif
