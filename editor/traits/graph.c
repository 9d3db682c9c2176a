/* The graph widget: its layout, its zoom and its pan. */
#include "compiler/source/text.h"
#include "editor/traits/graph_private.h"

#include <math.h>

#define MARGIN 22
#define LEAST_ZOOM 0.05
#define LEAST_READABLE_ZOOM 0.57
#define MOST_ZOOM 2.5
#define MOST_FITTED_ZOOM 1

G_DEFINE_FINAL_TYPE(MienGraph, mien_graph, GTK_TYPE_WIDGET)

Point graph_to_canvas(const MienGraph *graph, Point in_widget)
{
    return (Point){(in_widget.x - graph->pan.x) / graph->zoom,
                   (in_widget.y - graph->pan.y) / graph->zoom};
}

uint32_t graph_node_at(const MienGraph *graph, Point in_widget)
{
    const double port = 7;
    const Layout *layout = graph->layout;
    Point at = graph_to_canvas(graph, in_widget);
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        const GraphNode *node = layout_node(layout, i);
        if (at.x >= node->x - port && at.x <= node->x + layout->node_width + port &&
            at.y >= node->y && at.y <= node->y + layout->node_height) {
            return i;
        }
    }
    return NOTHING;
}

uint32_t graph_find(const MienGraph *graph, const char *id)
{
    for (uint32_t i = 0; id && i < graph->layout->nodes->len; i++) {
        if (same_id(graph_node_named(layout_node(graph->layout, i))->id, id)) {
            return i;
        }
    }
    return NOTHING;
}

/* Returns the pan along one axis. A graph that fits is centred. Otherwise the view is centred on
 * `wanted`, as far as it can be without showing empty space. */
static double frame(double room, double size, double wanted)
{
    if (size + 2 * MARGIN <= room + 1) {
        return round((room - size) / 2);
    }
    return round(CLAMP(room / 2 - wanted, room - size - MARGIN, MARGIN));
}

static void follow(MienGraph *graph)
{
    const Layout *layout = graph->layout;
    double width = gtk_widget_get_width(GTK_WIDGET(graph));
    double height = gtk_widget_get_height(GTK_WIDGET(graph));
    if (!graph->follows || layout->nodes->len == 0) {
        return;
    }
    double fitting =
        fmin((width - 2 * MARGIN) / layout->width, (height - 2 * MARGIN) / layout->height);
    bool may_shrink = graph->fits_all || layout->of_models;
    graph->zoom = CLAMP(fitting, may_shrink ? LEAST_ZOOM : LEAST_READABLE_ZOOM, MOST_FITTED_ZOOM);
    Point wanted = {0, 0};
    if (graph->selected != NOTHING) {
        const GraphNode *node = layout_node(layout, graph->selected);
        wanted = (Point){node->x + layout->node_width / 2, node->y + layout->node_height / 2};
    }
    graph->pan = (Point){frame(width, layout->width * graph->zoom, wanted.x * graph->zoom),
                         frame(height, layout->height * graph->zoom, wanted.y * graph->zoom)};
}

static bool selection_is_in_view(const MienGraph *graph)
{
    if (graph->selected == NOTHING) {
        return true;
    }
    const GraphNode *node = layout_node(graph->layout, graph->selected);
    return gtk_widget_contains(
        GTK_WIDGET(graph), graph->pan.x + (node->x + graph->layout->node_width / 2) * graph->zoom,
        graph->pan.y + (node->y + graph->layout->node_height / 2) * graph->zoom);
}

static void rebuild(MienGraph *graph)
{
    Address subject = session_selected(graph->session, SLOT_SUBJECT);
    G_GNUC_UNUSED g_autoptr(Snapshot) old_snapshot = graph->snapshot;
    g_autoptr(Layout) old = graph->layout;
    uint32_t was_selected = graph->selected;
    Snapshot *latest = session_latest(graph->session);
    graph->snapshot = latest ? snapshot_ref(latest) : NULL;
    graph->layout = layout_new(session_project(graph->session), subject, graph->focus);
    graph->selected = graph_find(graph, subject.id);
    graph_place_shares(graph);
    if (!old || strcmp(old->signature, graph->layout->signature) != 0 ||
        (graph->selected != was_selected && !selection_is_in_view(graph))) {
        graph->follows = true;
        graph->fits_all = false;
    }
    g_autofree char *description = g_strdup_printf("%s. Arrow keys move between traits.",
                                                   subject.id ? subject.id : "Nothing is selected");
    gtk_accessible_update_property(GTK_ACCESSIBLE(graph), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    gtk_widget_queue_draw(GTK_WIDGET(graph));
}

void graph_set_focus(MienGraph *graph, bool focus)
{
    graph->focus = focus;
    rebuild(graph);
}

void graph_zoom_about(MienGraph *graph, double factor, Point in_widget)
{
    Point fixed = graph_to_canvas(graph, in_widget);
    graph->follows = false;
    graph->zoom = CLAMP(graph->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    graph->pan = (Point){in_widget.x - fixed.x * graph->zoom, in_widget.y - fixed.y * graph->zoom};
    gtk_widget_queue_draw(GTK_WIDGET(graph));
}

void graph_zoom(MienGraph *graph, double factor)
{
    GtkWidget *widget = GTK_WIDGET(graph);
    graph_zoom_about(
        graph, factor,
        (Point){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
}

void graph_fit(MienGraph *graph)
{
    graph->follows = graph->fits_all = true;
    gtk_widget_queue_draw(GTK_WIDGET(graph));
}

static graphene_rect_t to_widget(const MienGraph *graph, Point corner, double width, double height)
{
    return GRAPHENE_RECT_INIT((float)(graph->pan.x + corner.x * graph->zoom),
                              (float)(graph->pan.y + corner.y * graph->zoom),
                              (float)(width * graph->zoom), (float)(height * graph->zoom));
}

bool graph_locate(MienGraph *graph, const char *trait, const char *input, graphene_rect_t *bounds)
{
    const Layout *layout = graph->layout;
    uint32_t to = graph_find(graph, trait);
    uint32_t from = graph_find(graph, input);
    follow(graph);
    if (to != NOTHING && !input) {
        const GraphNode *node = layout_node(layout, to);
        *bounds =
            to_widget(graph, (Point){node->x, node->y}, layout->node_width, layout->node_height);
        return true;
    }
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        Point middle = graph->shares[i];
        if (layout_edge(layout, i)->to == to && layout_edge(layout, i)->from == from &&
            !isnan(middle.x)) {
            Point corner = {middle.x - SHARE_WIDTH / 2.0, middle.y - SHARE_HEIGHT / 2.0};
            *bounds = to_widget(graph, corner, SHARE_WIDTH, SHARE_HEIGHT);
            return true;
        }
    }
    return false;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    follow(MIEN_GRAPH(widget));
    graph_paint(MIEN_GRAPH(widget), cr);
    cairo_destroy(cr);
}

static void dispose(GObject *object)
{
    MienGraph *graph = MIEN_GRAPH(object);
    g_clear_pointer(&graph->popover, gtk_widget_unparent);
    g_clear_pointer(&graph->layout, layout_free);
    g_clear_pointer(&graph->snapshot, snapshot_unref);
    g_clear_pointer(&graph->shares, g_free);
    g_clear_pointer(&graph->grabbed, g_free);
    g_clear_pointer(&graph->edited[0], g_free);
    g_clear_pointer(&graph->edited[1], g_free);
    G_OBJECT_CLASS(mien_graph_parent_class)->dispose(object);
}

static void mien_graph_class_init(MienGraphClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "graph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void mien_graph_init(MienGraph *graph)
{
    graph->zoom = 1;
    graph->focus = true;
    g_object_set(graph, "focusable", true, "hexpand", true, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, "width-request", 240, "height-request", 160, NULL);
}

GtkWidget *graph_new(MienSession *session)
{
    MienGraph *graph = g_object_new(mien_graph_get_type(), NULL);
    graph->session = session;
    graph_add_input(graph);
    rebuild(graph);
    ui_listen(session, "compiled", G_CALLBACK(rebuild), graph);
    ui_listen(session, "selected", G_CALLBACK(rebuild), graph);
    ui_listen(session, "values", G_CALLBACK(gtk_widget_queue_draw), graph);
    return ui_describe(GTK_WIDGET(graph), "Trait graph");
}
