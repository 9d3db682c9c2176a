/* Handles the pointer and keys on the graph. */
#include "compiler/source/text.h"
#include "editor/traits/graph_private.h"
#include "editor/widgets/paint.h"

#include <math.h>

#define CLICK_SLOP 4
#define PIXELS_ACROSS_A_RANGE 200

static void select_node(MienGraph *graph, uint32_t index)
{
    const GraphNode *node = index == NOTHING ? NULL : layout_node(graph->layout, index);
    Element element = node && !node->trait ? ELEMENT_MODEL : ELEMENT_TRAIT;
    session_select(graph->session,
                   (Address){element, .id = node ? graph_node_named(node)->id : NULL});
}

static void link_to_node(MienGraph *graph, const char *input, uint32_t index)
{
    const Trait *trait = index == NOTHING ? NULL : layout_node(graph->layout, index)->trait;
    if (trait && !same_id(trait->named.id, input)) {
        Address address = {ELEMENT_TRAIT, .id = trait->named.id};
        G_GNUC_UNUSED g_autoptr(Snapshot) held = snapshot_ref(graph->snapshot);
        session_change(graph->session, &(Change){CHANGE_LINK, address, .other = input});
        session_select(graph->session, address);
    }
}

/* ---- Editing a link's weight in a popover ---------------------------------------------------- */

static void change_edited_link(MienGraph *graph, ChangeKind kind, const char *text)
{
    Change change = {
        kind, {ELEMENT_TRAIT, .id = graph->edited[0]}, .other = graph->edited[1], .text = text};
    session_change(graph->session, &change);
    gtk_popover_popdown(GTK_POPOVER(graph->popover));
    gtk_widget_grab_focus(GTK_WIDGET(graph));
}

static void on_weight_entered(MienGraph *graph)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(graph->weight)));
    change_edited_link(graph, CHANGE_LINK, trim(text));
}

static void on_unlink(MienGraph *graph)
{
    change_edited_link(graph, CHANGE_UNLINK, NULL);
}

static void edit_weight(MienGraph *graph, const GraphEdge *edge)
{
    const Trait *trait = layout_node(graph->layout, edge->to)->trait;
    g_autofree char *title =
        g_strdup_printf("%s \u2192 %s", trait_title(edge->link->to), trait_title(trait));
    graphene_rect_t at;
    update_string(&graph->edited[0], trait->named.id);
    update_string(&graph->edited[1], edge->link->to->named.id);
    graph_locate(graph, graph->edited[0], graph->edited[1], &at);
    gtk_label_set_text(GTK_LABEL(graph->popover_title), title);
    gtk_editable_set_text(GTK_EDITABLE(graph->weight),
                          node_text(edge->link->node, FIELD_LINK_WEIGHT, "1"));
    gtk_popover_set_pointing_to(GTK_POPOVER(graph->popover),
                                &(GdkRectangle){(int)at.origin.x, (int)at.origin.y,
                                                (int)at.size.width, (int)at.size.height});
    gtk_popover_popup(GTK_POPOVER(graph->popover));
    gtk_widget_grab_focus(graph->weight);
}

static const GraphEdge *share_at(const MienGraph *graph, Point in_widget)
{
    Point at = graph_to_canvas(graph, in_widget);
    for (uint32_t i = 0; i < graph->layout->edges->len; i++) {
        if (fabs(graph->shares[i].x - at.x) <= SHARE_WIDTH / 2.0 &&
            fabs(graph->shares[i].y - at.y) <= SHARE_HEIGHT / 2.0 + 1) {
            return layout_edge(graph->layout, i);
        }
    }
    return NULL;
}

/* ---- Pointer -------------------------------------------------------------------------------- */

static Gesture gesture_at(const MienGraph *graph, Point in_widget)
{
    uint32_t index = graph_node_at(graph, in_widget);
    const GraphNode *node = index == NOTHING ? NULL : layout_node(graph->layout, index);
    if (!node || !node->trait) {
        return GESTURE_PAN;
    }
    double from_right = node->x + graph->layout->node_width - graph_to_canvas(graph, in_widget).x;
    bool on_value = from_right > 8 && from_right < VALUE_WIDTH && node->trait->form != MIEN_FORMULA;
    return on_value && draft_has(session_draft(graph->session), node->trait) ? GESTURE_VALUE
                                                                             : GESTURE_LINK;
}

static void on_press(MienGraph *graph, double x, double y)
{
    graph->pointer = (Point){x, y};
    gtk_widget_grab_focus(GTK_WIDGET(graph));
    uint32_t index = graph_node_at(graph, graph->pointer);
    update_string(&graph->grabbed, index == NOTHING
                                       ? NULL
                                       : graph_node_named(layout_node(graph->layout, index))->id);
    graph->gesture = gesture_at(graph, graph->pointer);
    graph->moved = false;
    graph->grab = graph->pan;
    if (graph->gesture == GESTURE_VALUE) {
        graph->grab.x = draft_value(session_draft(graph->session), graph->grabbed);
    }
}

/* Moves the value from `from` by a fraction of the trait's range. */
static void drag_value(MienGraph *graph, const char *id, double from, double fraction)
{
    const Trait *trait = find_trait(session_project(graph->session), NULL, id);
    if (trait) {
        session_drag(graph->session, id,
                     round_for_range(from + fraction * (trait->max - trait->min), trait));
    }
}

static void on_drag(MienGraph *graph, double dx, double dy, GtkGestureDrag *drag)
{
    gtk_gesture_drag_get_start_point(drag, &graph->pointer.x, &graph->pointer.y);
    graph->pointer = (Point){graph->pointer.x + dx, graph->pointer.y + dy};
    graph->moved |= hypot(dx, dy) > CLICK_SLOP;
    if (graph->moved && graph->gesture == GESTURE_PAN) {
        graph->follows = false;
        graph->pan = (Point){graph->grab.x + dx, graph->grab.y + dy};
    } else if (graph->moved && graph->gesture == GESTURE_VALUE) {
        drag_value(graph, graph->grabbed, graph->grab.x, dx / PIXELS_ACROSS_A_RANGE);
    }
    gtk_widget_queue_draw(GTK_WIDGET(graph));
}

static void on_release(MienGraph *graph, double dx, double dy, GtkGestureDrag *drag)
{
    on_drag(graph, dx, dy, drag);
    Gesture gesture = graph->gesture;
    graph->gesture = GESTURE_NONE;
    if (!graph->moved && share_at(graph, graph->pointer)) {
        edit_weight(graph, share_at(graph, graph->pointer));
    } else if (!graph->moved) {
        select_node(graph, graph_node_at(graph, graph->pointer));
    } else if (gesture == GESTURE_LINK) {
        link_to_node(graph, graph->grabbed, graph_node_at(graph, graph->pointer));
    } else {
        session_drop(graph->session);
    }
}

static void on_motion(MienGraph *graph, double x, double y)
{
    static const char *const cursors[] = {NULL, NULL, "grab", "ew-resize"};
    if (graph->gesture == GESTURE_NONE) {
        graph->pointer = (Point){x, y};
        gtk_widget_set_cursor_from_name(
            GTK_WIDGET(graph),
            share_at(graph, graph->pointer) ? "text" : cursors[gesture_at(graph, graph->pointer)]);
    }
}

static gboolean on_scroll(MienGraph *graph, G_GNUC_UNUSED double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    graph_zoom_about(graph, pow(is_wheel ? 1.15 : 1.01, -dy), graph->pointer);
    return true;
}

static gboolean on_trait_dropped(MienGraph *graph, const GValue *id, double x, double y)
{
    link_to_node(graph, g_value_get_string(id), graph_node_at(graph, (Point){x, y}));
    return true;
}

static gboolean on_tooltip(MienGraph *graph, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
    uint32_t index = by_keyboard ? graph->selected : graph_node_at(graph, (Point){x, y});
    if (index == NOTHING || graph->gesture != GESTURE_NONE) {
        return false;
    }
    const Named *named = graph_node_named(layout_node(graph->layout, index));
    g_autofree char *note = node_note(named->node);
    g_autofree char *text = g_strconcat(named->id, *note ? "\n" : "", note, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

static uint32_t nearest_toward(const MienGraph *graph, Point direction)
{
    const Layout *layout = graph->layout;
    if (graph->selected == NOTHING) {
        return layout->nodes->len > 0 ? 0 : NOTHING;
    }
    const GraphNode *from = layout_node(layout, graph->selected);
    uint32_t best = graph->selected;
    double least = INFINITY;
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        double dx = layout_node(layout, i)->x - from->x;
        double dy = layout_node(layout, i)->y - from->y;
        double ahead = dx * direction.x + dy * direction.y;
        double cost = ahead + 2 * fabs(dx * direction.y + dy * direction.x);
        if (ahead > 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static gboolean on_key(MienGraph *graph, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    Point direction = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                       (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    Address subject = session_selected(graph->session, SLOT_SUBJECT);
    const Draft *draft = session_draft(graph->session);
    if (direction.x != 0 && modifiers & GDK_SHIFT_MASK && draft && graph->selected != NOTHING) {
        drag_value(graph, subject.id, draft_value(draft, subject.id), direction.x / 40);
    } else if (direction.x != 0 || direction.y != 0) {
        select_node(graph, nearest_toward(graph, direction));
    } else if (key == GDK_KEY_Escape) {
        select_node(graph, NOTHING);
    } else {
        return false;
    }
    return true;
}

static void on_key_released(MienGraph *graph)
{
    if (graph->gesture == GESTURE_NONE) {
        session_drop(graph->session);
    }
}

static void make_popover(MienGraph *graph)
{
    GtkWidget *unlink = ui_icon_button("user-trash-symbolic", "Remove this link", NULL);
    graph->popover_title = gtk_label_new(NULL);
    graph->weight =
        ui_describe(g_object_new(GTK_TYPE_ENTRY, "width-chars", 7, "hexpand", true, NULL),
                    "Weight of this link");
    GtkWidget *row = ui_row(6, gtk_label_new("Weight"), graph->weight, unlink, NULL);
    graph->popover = g_object_new(GTK_TYPE_POPOVER, "child",
                                  ui_column(6, graph->popover_title, row, NULL), NULL);
    gtk_widget_set_parent(graph->popover, GTK_WIDGET(graph));
    ui_listen(graph->weight, "activate", G_CALLBACK(on_weight_entered), graph);
    ui_listen(unlink, "clicked", G_CALLBACK(on_unlink), graph);
}

void graph_add_input(MienGraph *graph)
{
    void *drag =
        ui_add_controller(graph, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press));
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), graph);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), graph);
    void *keys =
        ui_add_controller(graph, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    ui_listen(keys, "key-released", G_CALLBACK(on_key_released), graph);
    ui_add_controller(graph, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    ui_add_controller(graph, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                      "scroll", G_CALLBACK(on_scroll));
    ui_add_controller(graph, gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY), "drop",
                      G_CALLBACK(on_trait_dropped));
    ui_add_shortcut(GTK_WIDGET(graph), "Delete", "win.delete");
    gtk_widget_set_has_tooltip(GTK_WIDGET(graph), true);
    ui_listen(graph, "query-tooltip", G_CALLBACK(on_tooltip), graph);
    make_popover(graph);
}
