/* The graph's state, shared by the graph*.c files. */
#ifndef EDITOR_TRAITS_GRAPH_PRIVATE_H
#define EDITOR_TRAITS_GRAPH_PRIVATE_H

#include "editor/model/layout.h"
#include "editor/traits/graph.h"

#define NOTHING UINT32_MAX

/* The width at a node's right end that shows the picked character's value. */
#define VALUE_WIDTH 56
#define SHARE_WIDTH 46
#define SHARE_HEIGHT 16

typedef enum Gesture { GESTURE_NONE, GESTURE_PAN, GESTURE_LINK, GESTURE_VALUE } Gesture;

typedef struct Point {
    double x;
    double y;
} Point;

struct _MienGraph {
    GtkWidget parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* keeps the layout's pointers valid */
    Layout *layout;
    Point *shares; /* the middle of each edge's label; x is NAN for one that has none */
    uint32_t selected;
    bool focus;

    double zoom;
    Point pan;
    bool follows; /* refit at every frame, until the user pans or zooms */
    bool fits_all;

    Gesture gesture;
    bool moved;
    char *grabbed; /* the id of the node where the gesture began */
    Point grab;    /* the pan when the gesture began, or in x the value */
    Point pointer; /* in widget coordinates */

    GtkWidget *popover;
    GtkWidget *popover_title;
    GtkWidget *weight;
    char *edited[2]; /* the trait and the input of the link in the popover */
};

/* graph.c */
Point graph_to_canvas(const MienGraph *graph, Point in_widget);
uint32_t graph_node_at(const MienGraph *graph, Point in_widget);
uint32_t graph_find(const MienGraph *graph, const char *id);
void graph_zoom_about(MienGraph *graph, double factor, Point in_widget);

/* graph_edges.c */
Point output_of(const Layout *layout, uint32_t index);
Point input_of(const Layout *layout, uint32_t index);
void path_curve(cairo_t *cr, Point from, Point to);
bool edge_is_related(const Layout *layout, const GraphEdge *edge);
void graph_place_shares(MienGraph *graph);

/* graph_draw.c */
void graph_paint(MienGraph *graph, cairo_t *cr);

/* graph_input.c */
void graph_add_input(MienGraph *graph);

#endif
