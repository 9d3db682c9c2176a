/* A widget that shows traits and their links as a graph. It follows the session, and sends changes
 * to it. */
#ifndef EDITOR_TRAITS_GRAPH_H
#define EDITOR_TRAITS_GRAPH_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienGraph, mien_graph, MIEN, GRAPH, GtkWidget)

/* It emits "laid-out" whenever what it shows has changed. */
GtkWidget *graph_new(MienSession *session);

void graph_zoom(MienGraph *graph, double factor);
void graph_fit(MienGraph *graph);

/* Opens or folds every lane and factor. */
void graph_fold_all(MienGraph *graph, bool open);

/* Selecting a model leaves out those that are not joined to it, until graph_show_all. */
bool graph_is_narrowed(MienGraph *graph);
void graph_show_all(MienGraph *graph);

typedef enum GraphPart { GRAPH_TITLE, GRAPH_ARROW, GRAPH_VALUE, GRAPH_PORT } GraphPart;

/* These find a point in the widget, and return false if what they seek is not shown. `id` is a
 * trait's or a model's. */
bool graph_locate(MienGraph *graph, const char *id, GraphPart part, graphene_point_t *point);
bool graph_locate_weight(MienGraph *graph, const char *trait, const char *from,
                         graphene_point_t *point);

typedef struct GraphLabel {
    char *text;
    graphene_rect_t bounds; /* in the widget */
    bool is_cut;            /* by an ellipsis, or by the edge of its row or of the view */
} GraphLabel;

/* Paints the graph off the screen, and returns a GraphLabel for each text, in view or not. */
GArray *graph_labels(MienGraph *graph);

#endif
