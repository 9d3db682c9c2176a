/* Draws the graph's edges, nodes, labels and status line. */
#include "editor/traits/graph_private.h"
#include "editor/widgets/paint.h"

#include <math.h>

/* With more edges or less zoom than these, lines and text are a blur and make every frame slow. */
enum { MOST_CURVED_EDGES = 400 };
#define LEAST_TEXT_ZOOM 0.33
#define PADDING 9
#define DIMMED 0.3

typedef struct Scene {
    MienGraph *graph;
    const Layout *layout;
    const Draft *draft;
    cairo_t *cr;
    Point top_left; /* the corners of the view, in canvas coordinates */
    Point bottom_right;
} Scene;

/* If an edge's label is level with one of its ends, the curve is bent to pass through the label. */
static void path_edge(const Scene *scene, uint32_t index)
{
    Point from = output_of(scene->layout, layout_edge(scene->layout, index)->from);
    Point to = input_of(scene->layout, layout_edge(scene->layout, index)->to);
    Point share = scene->graph->shares[index];
    if (share.y == to.y) {
        path_curve(scene->cr, from, (Point){share.x - SHARE_WIDTH / 3.0, to.y});
        cairo_line_to(scene->cr, to.x, to.y);
    } else if (share.y == from.y) {
        Point bend = {share.x + SHARE_WIDTH / 3.0, from.y};
        cairo_move_to(scene->cr, from.x, from.y);
        cairo_line_to(scene->cr, bend.x, bend.y);
        path_curve(scene->cr, bend, to);
    } else {
        path_curve(scene->cr, from, to);
    }
}

static bool is_in_view(const Scene *scene, Point a, Point b)
{
    return fmax(a.x, b.x) >= scene->top_left.x && fmin(a.x, b.x) <= scene->bottom_right.x &&
           fmax(a.y, b.y) >= scene->top_left.y && fmin(a.y, b.y) <= scene->bottom_right.y;
}

static GdkRGBA edge_colour(const Scene *scene, const GraphEdge *edge)
{
    return edge->share < 0 ? ink(INK_NEGATIVE)
                           : model_colour(layout_node(scene->layout, edge->from)->model);
}

/* An edge's thickness shows its share. A negative link is dashed and red, and an expression's input
 * is dotted. */
static void draw_edge(const Scene *scene, uint32_t index)
{
    const GraphEdge *edge = layout_edge(scene->layout, index);
    static const double dashes[] = {7, 4};
    static const double dots[] = {1.5, 3.5};
    cairo_t *cr = scene->cr;
    bool is_read = !edge->link && !scene->layout->of_models;
    double size = scene->layout->of_models ? fmin(log2(1 + edge->share) / 6, 1) : fabs(edge->share);
    paint_with(cr, faded(is_read ? ink(INK_DIM) : edge_colour(scene, edge),
                         edge_is_related(scene->layout, edge) ? 0.7 : 0.15));
    cairo_set_line_width(cr, is_read ? 1.3 : 1 + 5 * size);
    cairo_set_dash(cr, is_read ? dots : dashes, is_read || edge->share < 0 ? 2 : 0, 0);
    path_edge(scene, index);
    cairo_stroke(cr);
}

static void draw_edges(const Scene *scene)
{
    const Layout *layout = scene->layout;
    bool are_many = layout->edges->len > MOST_CURVED_EDGES;
    uint32_t curved = 0;
    cairo_save(scene->cr);
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        Point from = output_of(layout, edge->from);
        Point to = input_of(layout, edge->to);
        /* If there are many edges, those that only pass through the view are not drawn. */
        bool shows = are_many ? is_in_view(scene, from, from) || is_in_view(scene, to, to)
                              : is_in_view(scene, from, to);
        if (shows && (!are_many || edge_is_related(layout, edge)) && curved++ < MOST_CURVED_EDGES) {
            cairo_set_antialias(scene->cr,
                                are_many ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_DEFAULT);
            draw_edge(scene, i);
        }
    }
    cairo_restore(scene->cr);
}

static void draw_share(const Scene *scene, const GraphEdge *edge, Point at)
{
    double percent = fabs(edge->share) * 100;
    g_autofree char *text = g_strconcat(edge->share < 0 ? "\u2212" : "",
                                        number_rounded(percent, percent < 1).text, "%", NULL);
    bool is_overridden = edge->link->node->parent->element == ELEMENT_OVERRIDE;
    path_rounded_rect(scene->cr, at.x - SHARE_WIDTH / 2.0 + 2, at.y - SHARE_HEIGHT / 2.0,
                      SHARE_WIDTH - 4, SHARE_HEIGHT, 7);
    paint_with(scene->cr, is_overridden ? ink(INK_ACCENT)
                                        : blend(ink(INK_PAPER), edge_colour(scene, edge), 0.14));
    cairo_fill(scene->cr);
    GdkRGBA colour = ink(edge->share < 0 ? INK_NEGATIVE : INK_TEXT);
    paint_text(GTK_WIDGET(scene->graph), scene->cr, text, at.x, at.y,
               (TextStyle){13, .anchor = 0.5, .colour = is_overridden ? ink(INK_PAPER) : colour});
}

/* Draws the value at the node's right end, and as a bar along its bottom. */
static void draw_value(const Scene *scene, const GraphNode *node, double y, double opacity)
{
    const Trait *trait = node->trait;
    double value = draft_value(scene->draft, trait->named.id);
    if (isnan(value)) {
        return;
    }
    double left = node->x + PADDING;
    double width = scene->layout->node_width - 2 * PADDING;
    bool is_set = draft_origin(scene->draft, trait->named.id) >= ORIGIN_KEPT;
    paint_text(GTK_WIDGET(scene->graph), scene->cr, value_text(value).text, left + width - 2, y,
               (TextStyle){15, is_set, 1, 0, faded(ink(is_set ? INK_ACCENT : INK_TEXT), opacity)});
    double range = trait->max - trait->min;
    if (range > 0 && range <= 2 * MIEN_MAX_MAGNITUDE) {
        double zero = (CLAMP(0, trait->min, trait->max) - trait->min) / range;
        double here = (value - trait->min) / range;
        paint_with(scene->cr, faded(model_colour(node->model), opacity));
        cairo_rectangle(scene->cr, left + fmin(zero, here) * width,
                        node->y + scene->layout->node_height - 4.5, fabs(here - zero) * width, 4);
        cairo_fill(scene->cr);
    }
}

static char *caption_of(const GraphNode *node)
{
    static const char *const forms[] = {"", "", " \u00b7 max", " \u00b7 formula"};
    if (!node->trait) {
        return g_strdup_printf("%s \u00b7 %u trait%s", node->model->named.id, node->parents,
                               node->parents == 1 ? "" : "s");
    }
    static const char *const owners[] = {"", " \u00b7 thing", " \u00b7 tie", " \u00b7 world"};
    return g_strconcat(node->model->named.id, owners[node->model->scope],
                       node->trait->drift ? " \u00b7 drifts" : forms[node->trait->form], NULL);
}

static void draw_node_text(const Scene *scene, const GraphNode *node, double opacity)
{
    GtkWidget *widget = GTK_WIDGET(scene->graph);
    bool crowded = scene->layout->crowded;
    bool has_value = node->trait && draft_has(scene->draft, node->trait);
    int whole = (int)scene->layout->node_width - 2 * PADDING;
    int beside_value = whole - (has_value ? VALUE_WIDTH - PADDING : 0);
    double last_line = node->y + (crowded ? 13 : 32);
    paint_text(widget, scene->cr,
               node->trait ? trait_title(node->trait) : named_title(&node->model->named),
               node->x + PADDING, node->y + 13,
               (TextStyle){crowded ? 16 : 15, !node->trait, 0, crowded ? beside_value : whole,
                           faded(ink(INK_TEXT), opacity)});
    if (!crowded) {
        g_autofree char *caption = caption_of(node);
        paint_text(widget, scene->cr, caption, node->x + PADDING, last_line,
                   (TextStyle){13, false, 0, beside_value, faded(ink(INK_DIM), opacity)});
    }
    if (has_value) {
        draw_value(scene, node, last_line, opacity);
    }
}

/* The port of a trait that several others link to shows how many do. */
static void draw_port(const Scene *scene, uint32_t index, GdkRGBA colour)
{
    const GraphNode *node = layout_node(scene->layout, index);
    Point at = output_of(scene->layout, index);
    bool is_shared = node->parents > 1;
    paint_with(scene->cr, colour);
    path_circle(scene->cr, at.x, at.y, is_shared ? 8 : 3.5);
    cairo_fill(scene->cr);
    if (is_shared) {
        paint_text(GTK_WIDGET(scene->graph), scene->cr, number_rounded(node->parents, 0).text, at.x,
                   at.y, (TextStyle){10, true, 0.5, 0, ink(INK_PAPER)});
    }
}

static void draw_node(const Scene *scene, uint32_t index)
{
    const Layout *layout = scene->layout;
    const GraphNode *node = layout_node(layout, index);
    cairo_t *cr = scene->cr;
    double opacity = node->related ? 1 : DIMMED + 0.15;
    bool is_selected = index == scene->graph->selected;
    bool is_broken = node->trait && node->trait->broken;
    GdkRGBA colour = blend(ink(INK_PAPER), model_colour(node->model), node->related ? 1 : DIMMED);
    if (scene->graph->zoom < LEAST_TEXT_ZOOM) {
        paint_with(cr, is_selected ? ink(INK_TEXT) : colour);
        cairo_rectangle(cr, node->x, node->y, layout->node_width, layout->node_height);
        cairo_fill(cr);
        return;
    }
    path_rounded_rect(cr, node->x, node->y, layout->node_width, layout->node_height, 6);
    paint_with(cr, blend(ink(INK_PAPER), colour, is_selected ? 0.3 : 0.13));
    cairo_fill_preserve(cr);
    paint_with(cr, is_selected ? ink(INK_TEXT) : colour);
    if (is_broken) {
        paint_with(cr, ink(INK_NEGATIVE));
    }
    cairo_set_line_width(cr, is_selected || is_broken ? 2.2 : 1.1);
    cairo_stroke(cr);
    draw_node_text(scene, node, opacity);
    if (node->trait) {
        draw_port(scene, index, colour);
    }
}

static void draw_new_link(const Scene *scene)
{
    MienGraph *graph = scene->graph;
    uint32_t from = graph_find(graph, graph->grabbed);
    uint32_t over = graph_node_at(graph, graph->pointer);
    if (graph->gesture != GESTURE_LINK || !graph->moved || from == NOTHING) {
        return;
    }
    bool lands = over != NOTHING && over != from;
    paint_with(scene->cr, ink(INK_ACCENT));
    cairo_set_line_width(scene->cr, 2.5);
    path_curve(scene->cr, output_of(scene->layout, from),
               lands ? input_of(scene->layout, over) : graph_to_canvas(graph, graph->pointer));
    cairo_stroke(scene->cr);
}

/* Returns the line for the bottom of the canvas, which says what a gesture is doing or what stopped
 * it. */
static char *status_of(const Scene *scene)
{
    MienGraph *graph = scene->graph;
    if (graph->gesture == GESTURE_LINK && graph->moved) {
        uint32_t over = graph_node_at(graph, graph->pointer);
        return over == NOTHING || over == graph_find(graph, graph->grabbed)
                   ? g_strdup_printf("Drop on the trait that %s should feed", graph->grabbed)
                   : g_strdup_printf("%s will feed %s", graph->grabbed,
                                     graph_node_named(layout_node(scene->layout, over))->id);
    }
    if (scene->draft && draft_holders(scene->draft)) {
        return g_strdup(draft_holders(scene->draft));
    }
    return g_strdup(scene->layout->of_models ? "Click a model to see its traits" : NULL);
}

static void draw_status(const Scene *scene)
{
    GtkWidget *widget = GTK_WIDGET(scene->graph);
    g_autofree char *status = status_of(scene);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    if (status) {
        paint_with(scene->cr, faded(ink(INK_PAPER), 0.9));
        cairo_rectangle(scene->cr, 0, height - 24, width, 24);
        cairo_fill(scene->cr);
        paint_text(widget, scene->cr, status, width / 2.0, height - 12,
                   (TextStyle){13, false, 0.5, width - 16, ink(INK_DIM)});
    }
}

void graph_paint(MienGraph *graph, cairo_t *cr)
{
    const Layout *layout = graph->layout;
    Point corner = {gtk_widget_get_width(GTK_WIDGET(graph)),
                    gtk_widget_get_height(GTK_WIDGET(graph))};
    Scene scene = {graph,
                   layout,
                   session_draft(graph->session),
                   cr,
                   graph_to_canvas(graph, (Point){0, 0}),
                   graph_to_canvas(graph, corner)};
    cairo_save(cr);
    cairo_translate(cr, graph->pan.x, graph->pan.y);
    cairo_scale(cr, graph->zoom, graph->zoom);
    draw_edges(&scene);
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        const GraphNode *node = layout_node(layout, i);
        if (is_in_view(&scene, (Point){node->x, node->y},
                       (Point){node->x + layout->node_width + 8, node->y + layout->node_height})) {
            draw_node(&scene, i);
        }
    }
    for (uint32_t i = 0; graph->zoom >= LEAST_TEXT_ZOOM && i < layout->edges->len; i++) {
        if (is_in_view(&scene, graph->shares[i], graph->shares[i])) {
            draw_share(&scene, layout_edge(layout, i), graph->shares[i]);
        }
    }
    draw_new_link(&scene);
    cairo_restore(cr);
    draw_status(&scene);
}
