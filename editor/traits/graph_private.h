/* The graph's state, shared by the graph*.c files. */
#ifndef EDITOR_TRAITS_GRAPH_PRIVATE_H
#define EDITOR_TRAITS_GRAPH_PRIVATE_H

#include "editor/model/traits/layout.h"
#include "editor/model/traits/ripple.h"
#include "editor/traits/graph.h"
#include "editor/widgets/paint.h"

/* The strip along the bottom, which holds the key or says what a gesture is doing. */
enum { STATUS_HEIGHT = 32 };

typedef enum Gesture { GESTURE_NONE, GESTURE_PAN, GESTURE_LINK, GESTURE_VALUE } Gesture;

/* A point of the canvas is at `pan + point * zoom` in the widget. */
typedef struct View {
    double zoom;
    Point pan;
} View;

struct _MienGraph {
    GtkWidget parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* keeps the layout's pointers valid */
    Layout *layout;
    GHashTable *folds;
    char *subject;
    char *focus;
    Ripple *ripple;

    View view;
    View glide_from;
    View goal;
    AdwAnimation *glide;
    bool follows; /* the view frames what is selected, until the user pans or zooms */
    bool fits_all;
    Point room; /* that the layout was made for */
    int was_width;

    Gesture gesture;
    bool moved;
    char *grabbed; /* the id of the row where the gesture began */
    Point grab;    /* the pan when the gesture began, or in x the value */
    Point pointer; /* in widget coordinates */
    const GraphRow *hovered;
};

/* What one painting needs. */
typedef struct Scene {
    MienGraph *graph;
    const Layout *layout;
    cairo_t *cr;
    Box visible;                  /* in canvas coordinates */
    bool ripples;                 /* a drag has moved some values */
    const uint32_t *moved_inside; /* for each row, how many of those are folded into it */
    GArray *labels;               /* receives each text, or is null */
} Scene;

/* graph.c */
TextStyle graph_lettering(Lettering lettering, GdkRGBA colour);
void graph_fold(MienGraph *graph, const GraphRow *row, bool open);
void graph_forget_ripple(MienGraph *graph);

/* graph_view.c */
void graph_add_view(MienGraph *graph);
Point graph_room(MienGraph *graph);
Point graph_to_canvas(const MienGraph *graph, Point in_widget);
graphene_rect_t graph_to_widget(const MienGraph *graph, Box box);
void graph_frame(MienGraph *graph, bool glides);
void graph_pan_to(MienGraph *graph, Point pan);
void graph_zoom_about(MienGraph *graph, double factor, Point in_widget);
void graph_bring_into_view(MienGraph *graph, const GraphRow *row);

/* graph_draw.c */
void graph_paint(MienGraph *graph, cairo_t *cr, GArray *labels);
bool scene_shows(const Scene *scene, Box box);
/* Draws text in the middle of the box's height, at the place across it that the anchor gives. */
void scene_text(const Scene *scene, const char *text, Box box, TextStyle style);

/* graph_edges.c */
void draw_edges(const Scene *scene);
void draw_weights(const Scene *scene);
void draw_new_link(const Scene *scene);
void draw_status(const Scene *scene);

/* graph_input.c */
void graph_add_input(MienGraph *graph);

#endif
