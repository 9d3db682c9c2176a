/* The graph widget: what it shows, and how that follows the session. */
#include "editor/traits/graph_private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MienGraph, mien_graph, GTK_TYPE_WIDGET)

TextStyle graph_lettering(Lettering lettering, GdkRGBA colour)
{
    static const int sizes[] = {[LETTERING_HEADING] = 14, [LETTERING_TITLE] = 13, 11};
    return (TextStyle){sizes[lettering], lettering == LETTERING_HEADING, .colour = colour};
}

static double measure(void *graph, const char *text, Lettering lettering)
{
    return measure_text(graph, text, graph_lettering(lettering, ink(INK_TEXT)));
}

/* If the user has placed the view, the anchor's row stays where it is on the screen. */
static void lay_out(MienGraph *graph, const char *anchor, bool glides)
{
    G_GNUC_UNUSED g_autoptr(Snapshot) old_snapshot = graph->snapshot;
    g_autoptr(Layout) old = graph->layout;
    Snapshot *latest = session_latest(graph->session);
    graph->snapshot = latest ? snapshot_ref(latest) : NULL;
    graph->hovered = NULL;
    graph->room = graph->follows ? graph_room(graph) : graph->room;
    /* Text is drawn at any zoom, where whole-pixel advances would space it unevenly. */
    pango_context_set_round_glyph_positions(gtk_widget_get_pango_context(GTK_WIDGET(graph)), false);
    graph->layout = layout_new(
        &(LayoutRequest){session_project(graph->session), graph->subject, graph->focus,
                         graph->folds, session_draft(graph->session), graph->room, measure, graph});
    const GraphRow *before = old ? layout_row_for(old, anchor) : NULL;
    const GraphRow *after = layout_row_for(graph->layout, anchor);
    if (graph->follows) {
        graph_frame(graph, glides && old && old->rows->len > 0);
    } else if (before && after) {
        View view = graph->view;
        graph_pan_to(graph, (Point){view.pan.x + (before->box.x - after->box.x) * view.zoom,
                                    view.pan.y + (before->box.y - after->box.y) * view.zoom});
    }
    gtk_widget_queue_draw(GTK_WIDGET(graph));
    g_signal_emit_by_name(graph, "laid-out");
}

void graph_forget_ripple(MienGraph *graph)
{
    g_clear_pointer(&graph->ripple, ripple_free);
    graph->ripple = ripple_new(session_project(graph->session), session_draft(graph->session));
    gtk_widget_queue_draw(GTK_WIDGET(graph));
}

static void follow_session(MienGraph *graph)
{
    Address subject = session_selected(graph->session, SLOT_SUBJECT);
    bool is_new = update_string(&graph->subject, subject.id);
    if (is_new && (!subject.id || subject.element == ELEMENT_MODEL)) {
        graph->follows |= update_string(&graph->focus, subject.id);
    }
    graph->fits_all &= !is_new;
    lay_out(graph, subject.id, true);
    if (is_new && !graph->follows) {
        graph_bring_into_view(graph, layout_row_for(graph->layout, subject.id));
    }
    const Branch *branch = graph->layout->subject;
    g_autofree char *description =
        g_strdup_printf(_("%s. Arrow keys move between traits."),
                        branch ? branch_title(branch) : _("Nothing is selected"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(graph), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

static void on_selected(MienGraph *graph)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(graph))) {
        graph_forget_ripple(graph);
        follow_session(graph);
    }
}

/* The compilation that ends a drag changes no value, and so leaves what it moved on show. */
static void on_compiled(MienGraph *graph)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(graph))) {
        return;
    }
    if (ripple_follow(graph->ripple, session_draft(graph->session)) ||
        ripple_moved(graph->ripple)->len == 0) {
        graph_forget_ripple(graph);
    }
    follow_session(graph);
}

static void on_values(MienGraph *graph)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(graph))) {
        ripple_follow(graph->ripple, session_draft(graph->session));
        gtk_widget_queue_draw(GTK_WIDGET(graph));
    }
}

void graph_fold(MienGraph *graph, const GraphRow *row, bool open)
{
    g_autofree char *id = g_strdup(row->branch->named->id);
    g_hash_table_insert(graph->folds, g_strdup(id), GINT_TO_POINTER(open));
    graph->follows = false;
    lay_out(graph, id, true);
}

void graph_fold_all(MienGraph *graph, bool open)
{
    const TraitTree *tree = graph->layout->tree;
    g_hash_table_remove_all(graph->folds);
    for (uint32_t i = open ? 0 : tree->model_count; i < tree->count; i++) {
        g_hash_table_insert(graph->folds, g_strdup(tree->branches[i].named->id),
                            GINT_TO_POINTER(open));
    }
    graph->follows = true;
    lay_out(graph, NULL, true);
}

bool graph_is_narrowed(MienGraph *graph)
{
    return graph->layout->is_narrowed;
}

void graph_show_all(MienGraph *graph)
{
    g_clear_pointer(&graph->focus, g_free);
    graph->follows = true;
    lay_out(graph, NULL, true);
}

static graphene_point_t middle_of(MienGraph *graph, Box box)
{
    graphene_rect_t bounds = graph_to_widget(graph, box);
    graphene_point_t middle;
    graphene_rect_get_center(&bounds, &middle);
    return middle;
}

bool graph_locate(MienGraph *graph, const char *id, GraphPart part, graphene_point_t *point)
{
    const GraphRow *row = layout_find(graph->layout, id);
    if (!row) {
        return false;
    }
    double across[] = {[GRAPH_TITLE] = (row->title_x + row->note_x) / 2,
                       [GRAPH_ARROW] = row->arrow_x + ARROW_WIDTH / 2.0,
                       [GRAPH_VALUE] = row_value_box(row).x - row->box.x + VALUE_WIDTH / 2.0,
                       [GRAPH_PORT] = row->box.width};
    *point = middle_of(graph, (Box){row->box.x + across[part], row->box.y, 0, row->box.height});
    return true;
}

bool graph_locate_weight(MienGraph *graph, const char *trait, const char *from,
                         graphene_point_t *point)
{
    for (uint32_t i = 0; i < graph->layout->tags->len; i++) {
        const WeightTag *tag = layout_tag(graph->layout, i);
        if (strcmp(tag->trait->named.id, trait) == 0 && strcmp(tag->input->from_id, from) == 0) {
            *point = middle_of(graph, tag->box);
            return true;
        }
    }
    return false;
}

static void label_clear(void *label)
{
    g_free(((GraphLabel *)label)->text);
}

GArray *graph_labels(MienGraph *graph)
{
    GArray *labels = g_array_new(false, false, sizeof(GraphLabel));
    g_array_set_clear_func(labels, label_clear);
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
    cairo_t *cr = cairo_create(surface);
    graph_paint(graph, cr, labels);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return labels;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    graph_paint(MIEN_GRAPH(widget), cr, NULL);
    cairo_destroy(cr);
}

static void size_allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    MienGraph *graph = MIEN_GRAPH(widget);
    Point room = graph_room(graph);
    if (graph->follows && (room.x != graph->room.x || room.y != graph->room.y)) {
        lay_out(graph, NULL, adw_animation_get_state(graph->glide) == ADW_ANIMATION_PLAYING);
    } else if (graph->was_width > width) {
        graph_bring_into_view(graph, layout_row_for(graph->layout, graph->subject));
    }
    graph->was_width = width;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        gtk_popover_present(GTK_POPOVER(child));
    }
}

static void dispose(GObject *object)
{
    MienGraph *graph = MIEN_GRAPH(object);
    g_clear_object(&graph->glide);
    G_OBJECT_CLASS(mien_graph_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    MienGraph *graph = MIEN_GRAPH(object);
    layout_free(graph->layout);
    ripple_free(graph->ripple);
    g_clear_pointer(&graph->snapshot, snapshot_unref);
    g_hash_table_unref(graph->folds);
    g_free(graph->subject);
    g_free(graph->focus);
    g_free(graph->grabbed);
    G_OBJECT_CLASS(mien_graph_parent_class)->finalize(object);
}

static void mien_graph_class_init(MienGraphClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "graph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("laid-out", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void mien_graph_init(MienGraph *graph)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    gtk_widget_set_font_options(GTK_WIDGET(graph), options);
    cairo_font_options_destroy(options);
    graph->folds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_object_set(graph, "focusable", true, "hexpand", true, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, "width-request", 240, "height-request", 160, NULL);
}

GtkWidget *graph_new(MienSession *session)
{
    MienGraph *graph = g_object_new(mien_graph_get_type(), NULL);
    graph->session = session;
    graph_add_view(graph);
    graph_add_input(graph);
    graph_forget_ripple(graph);
    follow_session(graph);
    g_signal_connect(graph, "map", G_CALLBACK(on_selected), NULL);
    ui_listen(session, "compiled", G_CALLBACK(on_compiled), graph);
    ui_listen(session, "selected", G_CALLBACK(on_selected), graph);
    ui_listen(session, "values", G_CALLBACK(on_values), graph);
    return ui_describe(GTK_WIDGET(graph), _("Trait graph"));
}
