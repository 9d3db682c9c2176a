/* The graph's zoom and pan. */
#include "editor/traits/graph_private.h"

#include <math.h>

#define MARGIN 14
#define LEAST_ZOOM 0.05
#define MOST_ZOOM 2.5
/* Unless asked to fit, the view shrinks no further than the first to show everything, nor than the
 * second to show a part. */
#define LEAST_OVERVIEW_ZOOM 0.55
#define LEAST_CLOSE_ZOOM 0.8

enum { GLIDE_MILLISECONDS = 220 };

Point graph_to_canvas(const MienGraph *graph, Point in_widget)
{
    View view = graph->view;
    return (Point){(in_widget.x - view.pan.x) / view.zoom, (in_widget.y - view.pan.y) / view.zoom};
}

graphene_rect_t graph_to_widget(const MienGraph *graph, Box box)
{
    View view = graph->view;
    return GRAPHENE_RECT_INIT((float)(view.pan.x + box.x * view.zoom),
                              (float)(view.pan.y + box.y * view.zoom),
                              (float)(box.width * view.zoom), (float)(box.height * view.zoom));
}

Point graph_room(MienGraph *graph)
{
    return (Point){gtk_widget_get_width(GTK_WIDGET(graph)),
                   gtk_widget_get_height(GTK_WIDGET(graph)) - STATUS_HEIGHT};
}

static void on_glide(double progress, void *data)
{
    MienGraph *graph = data;
    View from = graph->glide_from;
    View to = graph->goal;
    graph->view = (View){
        adw_lerp(from.zoom, to.zoom, progress),
        {adw_lerp(from.pan.x, to.pan.x, progress), adw_lerp(from.pan.y, to.pan.y, progress)}};
    gtk_widget_queue_draw(GTK_WIDGET(graph));
}

static void move_to(MienGraph *graph, View goal, bool glides)
{
    graph->glide_from = glides ? graph->view : goal;
    graph->goal = goal;
    if (glides) {
        adw_animation_play(graph->glide);
    } else {
        adw_animation_reset(graph->glide);
        on_glide(1, graph);
    }
}

static double zoom_to_fit(Point room, Box box)
{
    return fmin((room.x - 2 * MARGIN) / fmax(box.width, 1),
                (room.y - 2 * MARGIN) / fmax(box.height, 1));
}

/* Returns the pan along one axis. A graph that fits is centred. Otherwise the view is centred on
 * `wanted`, as far as it can be without showing empty space. */
static double centre(double room, double start, double size, double wanted)
{
    if (size + 2 * MARGIN <= room + 1) {
        return round((room - size) / 2 - start);
    }
    return round(CLAMP(room / 2 - wanted, room - start - size - MARGIN, MARGIN - start));
}

/* Pans as little as will put the box in view. */
static View including(View view, Point room, Box box)
{
    view.pan.x = fmax(fmin(view.pan.x, room.x - MARGIN - (box.x + box.width) * view.zoom),
                      MARGIN - box.x * view.zoom);
    view.pan.y = fmax(fmin(view.pan.y, room.y - MARGIN - (box.y + box.height) * view.zoom),
                      MARGIN - box.y * view.zoom);
    return view;
}

static Box lit_bounds(const Layout *layout, const GraphRow *selected)
{
    Box bounds = selected->box;
    for (uint32_t i = 0; i < layout->rows->len; i++) {
        const GraphRow *row = layout_row(layout, i);
        bounds = row->is_lit && row->branch->trait ? box_union(bounds, row->box) : bounds;
    }
    return bounds;
}

void graph_frame(MienGraph *graph, bool glides)
{
    const Layout *layout = graph->layout;
    const GraphRow *selected = layout_row_for(layout, graph->subject);
    Point room = graph_room(graph);
    Box all = layout->bounds;
    Box wanted = selected ? lit_bounds(layout, selected) : (Box){all.x, 0, 0, 0};
    double least = graph->fits_all ? LEAST_ZOOM : LEAST_OVERVIEW_ZOOM;
    double zoom = CLAMP(zoom_to_fit(room, all), least, MOST_FITTED_ZOOM);
    bool is_close = zoom_to_fit(room, all) < least || (selected && selected->branch->trait);
    if (is_close && !graph->fits_all && zoom < LEAST_CLOSE_ZOOM) {
        zoom = CLAMP(zoom_to_fit(room, wanted), LEAST_CLOSE_ZOOM, 1);
    }
    View goal = {
        zoom,
        {centre(room.x, all.x * zoom, all.width * zoom, (wanted.x + wanted.width / 2) * zoom),
         centre(room.y, all.y * zoom, all.height * zoom, (wanted.y + wanted.height / 2) * zoom)}};
    move_to(graph, selected ? including(goal, room, selected->box) : goal, glides);
}

void graph_bring_into_view(MienGraph *graph, const GraphRow *row)
{
    if (row) {
        move_to(graph, including(graph->goal, graph_room(graph), row->box), true);
    }
}

static void place(MienGraph *graph, View view)
{
    const double kept = 60;
    Box all = graph->layout->bounds;
    Point room = graph_room(graph);
    /* Some of the graph stays in view, so that it cannot be lost. */
    view.pan.x = fmax(fmin(view.pan.x, room.x - kept - all.x * view.zoom),
                      kept - (all.x + all.width) * view.zoom);
    view.pan.y = fmax(fmin(view.pan.y, room.y - kept - all.y * view.zoom),
                      kept - (all.y + all.height) * view.zoom);
    graph->follows = false;
    move_to(graph, view, false);
}

void graph_pan_to(MienGraph *graph, Point pan)
{
    place(graph, (View){graph->view.zoom, pan});
}

void graph_zoom_about(MienGraph *graph, double factor, Point in_widget)
{
    Point fixed = graph_to_canvas(graph, in_widget);
    double zoom = CLAMP(graph->view.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    place(graph, (View){zoom, {in_widget.x - fixed.x * zoom, in_widget.y - fixed.y * zoom}});
}

void graph_zoom(MienGraph *graph, double factor)
{
    Point room = graph_room(graph);
    graph_zoom_about(graph, factor, (Point){room.x / 2, room.y / 2});
}

void graph_fit(MienGraph *graph)
{
    graph->follows = graph->fits_all = true;
    graph_frame(graph, true);
}

void graph_add_view(MienGraph *graph)
{
    graph->view = graph->goal = (View){.zoom = 1};
    graph->follows = true;
    graph->glide =
        adw_timed_animation_new(GTK_WIDGET(graph), 0, 1, GLIDE_MILLISECONDS,
                                adw_callback_animation_target_new(on_glide, graph, NULL));
}
