/* The canvas of traits and links. It follows the session, and sends it changes. */
#ifndef EDITOR_TRAITS_GRAPH_H
#define EDITOR_TRAITS_GRAPH_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienGraph, mien_graph, MIEN, GRAPH, GtkWidget)

GtkWidget *graph_new(MienSession *session);

/* Whether a project of many traits shows only those related to the selection. It starts on. */
void graph_set_focus(MienGraph *graph, bool focus);
void graph_zoom(MienGraph *graph, double factor);
void graph_fit(MienGraph *graph);

/* Where a trait's node is, or with `input` the share on that link of it, in the widget's own
 * coordinates. False if it is not shown. */
bool graph_locate(MienGraph *graph, const char *trait, const char *input, graphene_rect_t *bounds);

#endif
