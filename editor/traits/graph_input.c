/* Handles the pointer and keys on the graph. */
#include "editor/traits/graph_private.h"
#include "editor/traits/link_popovers.h"

#include <math.h>

#define CLICK_SLOP 4
#define PORT_REACH 8
#define PIXELS_ACROSS_A_RANGE 200
#define PIXELS_FOR_A_NOTCH 48

static bool box_holds(Box box, Point at)
{
    return at.x >= box.x && at.x <= box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

static bool is_on_canvas(const MienGraph *graph, Point in_widget)
{
    return in_widget.y < gtk_widget_get_height(GTK_WIDGET(graph)) - STATUS_HEIGHT;
}

static const GraphRow *row_at(const MienGraph *graph, Point in_widget)
{
    Point at = graph_to_canvas(graph, in_widget);
    for (uint32_t i = 0; is_on_canvas(graph, in_widget) && i < graph->layout->rows->len; i++) {
        Box box = layout_row(graph->layout, i)->box;
        if (box_holds((Box){box.x - TAG_GAP, box.y, box.width + TAG_GAP + PORT_REACH, box.height},
                      at)) {
            return layout_row(graph->layout, i);
        }
    }
    return NULL;
}

static const WeightTag *tag_at(const MienGraph *graph, Point in_widget)
{
    bool ripples = ripple_moved(graph->ripple)->len > 0;
    for (uint32_t i = 0; is_on_canvas(graph, in_widget) && i < graph->layout->tags->len; i++) {
        const WeightTag *tag = layout_tag(graph->layout, i);
        if ((tag->is_inside || !ripples) &&
            box_holds(tag->box, graph_to_canvas(graph, in_widget))) {
            return tag;
        }
    }
    return NULL;
}

static void select_row(MienGraph *graph, const GraphRow *row)
{
    const Branch *branch = row ? row->branch : NULL;
    session_select(graph->session,
                   (Address){branch && !branch->trait ? ELEMENT_MODEL : ELEMENT_TRAIT,
                             .id = branch ? branch->named->id : NULL});
}

static GdkRectangle rectangle_of(const MienGraph *graph, Box box)
{
    graphene_rect_t at = graph_to_widget(graph, box);
    return (GdkRectangle){(int)at.origin.x, (int)at.origin.y, (int)at.size.width,
                          (int)at.size.height};
}

/* ---- Pointer -------------------------------------------------------------------------------- */

static Gesture gesture_at(const MienGraph *graph, Point in_widget)
{
    const GraphRow *row = row_at(graph, in_widget);
    Point at = graph_to_canvas(graph, in_widget);
    if (!row || !row->branch->trait) {
        return GESTURE_PAN;
    }
    if (at.x > row->box.x + row->box.width - PORT_REACH) {
        return GESTURE_LINK;
    }
    bool can_move =
        row->has_value && row->branch->trait->form != MIEN_FORMULA && session_draft(graph->session);
    return can_move && at.x >= row_value_box(row).x ? GESTURE_VALUE : GESTURE_PAN;
}

static void on_press(MienGraph *graph, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(graph));
    graph->pointer = (Point){x, y};
    const GraphRow *row = row_at(graph, graph->pointer);
    update_string(&graph->grabbed, row ? row->branch->named->id : NULL);
    graph->gesture = gesture_at(graph, graph->pointer);
    graph->moved = false;
    graph->grab = graph->view.pan;
    if (graph->gesture == GESTURE_VALUE) {
        graph->grab.x = draft_value(session_draft(graph->session), graph->grabbed);
    }
    if (graph->gesture != GESTURE_PAN) {
        graph_forget_ripple(graph);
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

static void hover(MienGraph *graph, const GraphRow *row)
{
    if (row != graph->hovered) {
        graph->hovered = row;
        gtk_widget_queue_draw(GTK_WIDGET(graph));
    }
}

static void on_drag(MienGraph *graph, double dx, double dy, GtkGestureDrag *drag)
{
    gtk_gesture_drag_get_start_point(drag, &graph->pointer.x, &graph->pointer.y);
    graph->pointer = (Point){graph->pointer.x + dx, graph->pointer.y + dy};
    graph->moved |= hypot(dx, dy) > CLICK_SLOP;
    if (graph->gesture == GESTURE_LINK) {
        graph->hovered = row_at(graph, graph->pointer);
        gtk_widget_queue_draw(GTK_WIDGET(graph));
    } else if (graph->moved && graph->gesture == GESTURE_PAN) {
        graph_pan_to(graph, (Point){graph->grab.x + dx, graph->grab.y + dy});
    } else if (graph->moved && graph->gesture == GESTURE_VALUE) {
        drag_value(graph, graph->grabbed, graph->grab.x, dx / PIXELS_ACROSS_A_RANGE);
    }
}

static void on_click(MienGraph *graph)
{
    const WeightTag *tag = tag_at(graph, graph->pointer);
    const GraphRow *row = row_at(graph, graph->pointer);
    double across = row ? graph_to_canvas(graph, graph->pointer).x - row->box.x : 0;
    if (tag) {
        weight_edit(GTK_WIDGET(graph), rectangle_of(graph, tag->box), graph->session, tag->trait,
                    tag->input);
    } else if (row && row->branch->size && across < row->title_x) {
        graph_fold(graph, row, row->hidden > 0);
    } else {
        graph_forget_ripple(graph);
        select_row(graph, row);
    }
}

static void on_release(MienGraph *graph, double dx, double dy, GtkGestureDrag *drag)
{
    on_drag(graph, dx, dy, drag);
    Gesture gesture = graph->gesture;
    const GraphRow *over = row_at(graph, graph->pointer);
    graph->gesture = GESTURE_NONE;
    if (!graph->moved) {
        on_click(graph);
    } else if (gesture == GESTURE_VALUE) {
        session_drop(graph->session);
    } else if (gesture == GESTURE_LINK && over && over->branch->trait &&
               strcmp(over->branch->named->id, graph->grabbed) != 0) {
        link_ask(GTK_WIDGET(graph), rectangle_of(graph, over->box), graph->session,
                 over->branch->named->id, graph->grabbed, NULL);
    }
}

static void on_motion(MienGraph *graph, double x, double y)
{
    static const char *const cursors[] = {NULL, NULL, "crosshair", "ew-resize"};
    if (graph->gesture == GESTURE_NONE) {
        graph->pointer = (Point){x, y};
        hover(graph, row_at(graph, graph->pointer));
        gtk_widget_set_cursor_from_name(
            GTK_WIDGET(graph),
            tag_at(graph, graph->pointer) ? "text" : cursors[gesture_at(graph, graph->pointer)]);
    }
}

static void on_leave(MienGraph *graph)
{
    hover(graph, NULL);
}

static gboolean on_scroll(MienGraph *graph, double dx, double dy, GtkEventControllerScroll *scroll)
{
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    double step = is_wheel ? PIXELS_FOR_A_NOTCH : 1;
    Point by = keys & GDK_SHIFT_MASK ? (Point){dy, dx} : (Point){dx, dy};
    Point pan = graph->view.pan;
    if (keys & GDK_CONTROL_MASK) {
        graph_zoom_about(graph, pow(1.003, -dy * step), graph->pointer);
    } else {
        graph_pan_to(graph, (Point){pan.x - by.x * step, pan.y - by.y * step});
    }
    return true;
}

static gboolean on_tooltip(MienGraph *graph, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
    const WeightTag *tag = by_keyboard ? NULL : tag_at(graph, (Point){x, y});
    const GraphRow *row =
        by_keyboard ? layout_find(graph->layout, graph->subject) : row_at(graph, (Point){x, y});
    if ((!tag && !row) || graph->gesture != GESTURE_NONE) {
        return false;
    }
    g_autofree char *note = tag ? NULL : node_note(row->branch->named->node);
    g_autofree char *text =
        tag ? input_meaning(tag->trait, tag->input)
            : g_strconcat(row->branch->named->id, *note ? "\n" : "", note, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

static const GraphRow *nearest_toward(const Layout *layout, const GraphRow *from, Point direction)
{
    if (!from) {
        return layout->rows->len > 0 ? layout_row(layout, layout->lanes->len < layout->rows->len)
                                     : NULL;
    }
    const GraphRow *best = from;
    double least = INFINITY;
    for (uint32_t i = 0; i < layout->rows->len; i++) {
        const GraphRow *row = layout_row(layout, i);
        double dx = row->box.x - from->box.x;
        double dy = row->box.y - from->box.y;
        double ahead = dx * direction.x + dy * direction.y;
        double cost = 4 * fabs(dx) + fabs(dy);
        if (ahead > 0 && cost < least && row->branch->trait) {
            least = cost;
            best = row;
        }
    }
    return best;
}

static gboolean on_key(MienGraph *graph, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    Point direction = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                       (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    const GraphRow *row = layout_row_for(graph->layout, graph->subject);
    const Draft *draft = session_draft(graph->session);
    if (gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(graph))) != GTK_WIDGET(graph)) {
        return false; /* it is for a popover */
    }
    if (direction.x != 0 && modifiers & GDK_SHIFT_MASK && draft && row) {
        drag_value(graph, graph->subject, draft_value(draft, graph->subject), direction.x / 40);
    } else if (direction.x != 0 || direction.y != 0) {
        select_row(graph, nearest_toward(graph->layout, row, direction));
    } else if (key == GDK_KEY_space && row && row->branch->size) {
        graph_fold(graph, row, row->hidden > 0);
    } else if (key == GDK_KEY_Escape) {
        graph_forget_ripple(graph);
        select_row(graph, NULL);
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

void graph_add_input(MienGraph *graph)
{
    void *drag =
        ui_add_controller(graph, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press));
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), graph);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), graph);
    void *keys =
        ui_add_controller(graph, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    ui_listen(keys, "key-released", G_CALLBACK(on_key_released), graph);
    void *motion = ui_add_controller(graph, gtk_event_controller_motion_new(), "motion",
                                     G_CALLBACK(on_motion));
    ui_listen(motion, "leave", G_CALLBACK(on_leave), graph);
    ui_add_controller(graph, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "scroll", G_CALLBACK(on_scroll));
    ui_add_shortcut(GTK_WIDGET(graph), "Delete", "win.delete");
    gtk_widget_set_has_tooltip(GTK_WIDGET(graph), true);
    ui_listen(graph, "query-tooltip", G_CALLBACK(on_tooltip), graph);
}
