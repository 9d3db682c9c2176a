/* Handles the pointer and keys on the map. */
#include "editor/widgets/map/private.h"

#define CLICK_SLOP 4
#define SNAP_PIXELS 5
#define SNAP_DEGREES 15
#define NEW_PIXELS 40 /* the size of a place or a wall that is made by a click */
#define PAN_PIXELS 60

static void pick(MienMap *map, uint32_t key)
{
    if (key != map->selected) {
        map_select(map, key);
        g_signal_emit_by_name(map, "picked", key);
    }
}

/* Rounds a coordinate to a step that suits the zoom. */
static double snap(const MienMap *map, double value)
{
    double step = map_round_step(map, SNAP_PIXELS);
    return round(value / step) * step + 0.0;
}

static Mark shifted(const MienMap *map, Mark mark, Vec2 by)
{
    Vec2 to = {by.x != 0 ? snap(map, mark.x + by.x) : mark.x,
               by.y != 0 ? snap(map, mark.y + by.y) : mark.y};
    mark.x2 += to.x - mark.x;
    mark.y2 += to.y - mark.y;
    mark.x = to.x;
    mark.y = to.y;
    return mark;
}

static Mark reshaped(const MienMap *map, Vec2 to)
{
    Mark mark = map->original;
    double degrees = atan2(to.y - mark.y, to.x - mark.x) * 180 / G_PI;
    switch (map->handle) {
    case HANDLE_START:
        mark.x = snap(map, to.x);
        mark.y = snap(map, to.y);
        return mark;
    case HANDLE_END:
        mark.x2 = snap(map, to.x);
        mark.y2 = snap(map, to.y);
        return mark;
    case HANDLE_RIM:
        mark.radius = snap(map, vec2_distance(to, (Vec2){mark.x, mark.y}));
        return mark;
    case HANDLE_FACING:
        mark.has_facing = true;
        mark.facing = fmod(round(degrees / SNAP_DEGREES) * SNAP_DEGREES + 360, 360);
        return mark;
    default:
        return shifted(map, mark, (Vec2){to.x - map->grabbed.x, to.y - map->grabbed.y});
    }
}

static void begin_gesture(MienMap *map, Gesture gesture, const Mark *mark)
{
    map->gesture = gesture;
    map->fitting = false;
    map->original = *mark;
    map->original.name = map->original.caption = NULL;
    map->dragged = map->original;
}

static void show_dragged(MienMap *map, Mark dragged)
{
    Mark *mark = map->gesture == GESTURE_MOVE ? scene_find(map->scene, map->original.key) : NULL;
    map->dragged = dragged;
    if (mark) {
        mark_take_shape(mark, &dragged);
    }
    gtk_widget_queue_draw(GTK_WIDGET(map));
}

static void begin_drawing(MienMap *map, Vec2 at)
{
    double size = map_round_step(map, NEW_PIXELS);
    Mark mark = {map->tool, .x = snap(map, at.x), .y = snap(map, at.y)};
    mark.x2 = mark.x + size;
    mark.y2 = mark.y;
    mark.radius = mark_is_body(&mark) || mark_is_line(&mark) ? 0 : size;
    map->handle = mark_is_body(&mark)   ? HANDLE_WHOLE
                  : mark_is_line(&mark) ? HANDLE_END
                                        : HANDLE_RIM;
    begin_gesture(map, GESTURE_DRAW, &mark);
}

static void end_gesture(MienMap *map)
{
    Gesture gesture = map->gesture;
    Mark made = map->dragged;
    Handle handle;
    const Mark *under = map_mark_at(map, map->pointer, &handle);
    map->gesture = GESTURE_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(map));
    if (gesture == GESTURE_DRAW) {
        map_set_tool(map, MARK_KIND_COUNT);
        g_signal_emit_by_name(map, "drawn", &made);
    } else if (gesture != GESTURE_NONE && !map->moved) {
        pick(map, under ? under->key : 0);
    } else if (gesture == GESTURE_MOVE) {
        g_signal_emit_by_name(map, "moved", &made);
    } else if (gesture == GESTURE_LINK && under && mark_is_body(under) && under->key != made.key) {
        g_signal_emit_by_name(map, "linked", made.key, under->key);
    }
}

/* ---- Pointer -------------------------------------------------------------------------------- */

/* A place may fill the view, so dragging it pans unless it is already selected. */
static Gesture gesture_for(const MienMap *map, const Mark *mark)
{
    if (!mark || mark->locked || map->drag == MAP_DRAG_PANS) {
        return GESTURE_PAN;
    }
    if (map->drag == MAP_DRAG_LINKS) {
        return mark_is_body(mark) ? GESTURE_LINK : GESTURE_PAN;
    }
    return mark->kind > MARK_RING || mark->key == map->selected ? GESTURE_MOVE : GESTURE_PAN;
}

static void on_press(MienMap *map, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(map));
    map->pointer = (Vec2){x, y};
    map->grabbed = map_to_world(map, map->pointer);
    map->moved = false;
    const Mark *mark = map_mark_at(map, map->pointer, &map->handle);
    if (map->tool != MARK_KIND_COUNT) {
        begin_drawing(map, map->grabbed);
    } else if (gesture_for(map, mark) == GESTURE_PAN) {
        map->gesture = GESTURE_PAN;
    } else {
        begin_gesture(map, gesture_for(map, mark), mark);
    }
}

static void on_drag(MienMap *map, double dx, double dy, GtkGestureDrag *drag)
{
    gtk_gesture_drag_get_start_point(drag, &map->pointer.x, &map->pointer.y);
    map->pointer = (Vec2){map->pointer.x + dx, map->pointer.y + dy};
    map->moved |= hypot(dx, dy) > CLICK_SLOP;
    Vec2 to = map_to_world(map, map->pointer);
    if (!map->moved || map->gesture == GESTURE_NONE) {
        return;
    }
    if (map->gesture == GESTURE_PAN) {
        map_pan_to(map, (Vec2){map->centre.x + map->grabbed.x - to.x,
                               map->centre.y + map->grabbed.y - to.y});
    } else if (map->gesture == GESTURE_LINK) {
        show_dragged(map, (Mark){MARK_ARROW, map->original.key, map->original.x, map->original.y,
                                 .x2 = to.x, .y2 = to.y});
    } else {
        pick(map, map->original.key);
        show_dragged(map, reshaped(map, to));
    }
}

static void on_release(MienMap *map, double dx, double dy, GtkGestureDrag *drag)
{
    on_drag(map, dx, dy, drag);
    end_gesture(map);
}

static void on_click(MienMap *map, int count)
{
    if (count == 2 && map->selected && !map->moved) {
        map->gesture = GESTURE_NONE;
        g_signal_emit_by_name(map, "activated", map->selected);
    }
}

static void on_motion(MienMap *map, double x, double y)
{
    if (map->gesture == GESTURE_NONE && map->tool == MARK_KIND_COUNT) {
        Handle handle;
        map->pointer = (Vec2){x, y};
        const Mark *mark = map_mark_at(map, map->pointer, &handle);
        const char *cursor = gesture_for(map, mark) == GESTURE_PAN ? "pointer" : "grab";
        gtk_widget_set_cursor_from_name(GTK_WIDGET(map), mark ? cursor : NULL);
    }
}

static gboolean on_scroll(MienMap *map, G_GNUC_UNUSED double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    map_zoom_about(map, pow(is_wheel ? 1.2 : 1.01, -dy), map->pointer);
    return true;
}

static gboolean on_tooltip(MienMap *map, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    Handle handle;
    const Mark *mark =
        by_keyboard ? map_find(map, map->selected) : map_mark_at(map, (Vec2){x, y}, &handle);
    if (!mark || !mark->name || map->gesture != GESTURE_NONE) {
        return false;
    }
    g_autofree char *text = g_strconcat(mark->name, mark->caption ? "\n" : "", mark->caption, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* Returns the key of the next mark in a direction. With nothing selected, returns the one nearest
 * to the middle of the view. */
static uint32_t nearest_toward(const MienMap *map, Vec2 way)
{
    const Mark *selected = map_find(map, map->selected);
    Vec2 from =
        selected ? map_middle(map, selected) : map_to_widget(map, map->centre.x, map->centre.y);
    uint32_t best = map->selected;
    double least = INFINITY;
    for (MarkKind kind = MARK_KIND_COUNT; kind-- > 0;) {
        for (guint i = 0; i < map->scene->marks[kind]->len; i++) {
            const Mark *mark = scene_mark(map->scene, kind, i);
            Vec2 at = map_middle(map, mark);
            Vec2 off = {at.x - from.x, from.y - at.y};
            double ahead = off.x * way.x + off.y * way.y;
            double cost = fabs(ahead) + 2 * fabs(off.x * way.y + off.y * way.x);
            if (mark->key && (ahead > 0 || !selected) && cost < least) {
                least = cost;
                best = mark->key;
            }
        }
    }
    return best;
}

static void on_arrow(MienMap *map, Vec2 way, GdkModifierType modifiers)
{
    const Mark *selected = map_find(map, map->selected);
    if (modifiers & GDK_SHIFT_MASK && gesture_for(map, selected) == GESTURE_MOVE) {
        double step = map_round_step(map, SNAP_PIXELS);
        if (map->gesture == GESTURE_NONE) {
            begin_gesture(map, GESTURE_MOVE, selected);
        }
        map->moved = map->nudging = true;
        show_dragged(map, shifted(map, map->dragged, (Vec2){way.x * step, way.y * step}));
    } else if (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) {
        map_pan_to(map, (Vec2){map->centre.x + way.x * PAN_PIXELS / map->scale,
                               map->centre.y + way.y * PAN_PIXELS / map->scale});
    } else {
        pick(map, nearest_toward(map, way));
    }
}

static void on_escape(MienMap *map)
{
    if (map->gesture != GESTURE_NONE) {
        show_dragged(map, map->original);
        map->gesture = GESTURE_NONE;
    } else if (map->tool != MARK_KIND_COUNT) {
        map_set_tool(map, MARK_KIND_COUNT);
        g_signal_emit_by_name(map, "drawn", NULL);
    } else {
        pick(map, 0);
    }
}

static void on_enter(MienMap *map)
{
    if (map->tool != MARK_KIND_COUNT) {
        begin_drawing(map, map->centre);
        end_gesture(map);
    } else if (map->selected) {
        g_signal_emit_by_name(map, "activated", map->selected);
    }
}

static gboolean on_key(MienMap *map, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    Vec2 way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                (key == GDK_KEY_Up) - (key == GDK_KEY_Down)};
    if (way.x != 0 || way.y != 0) {
        on_arrow(map, way, modifiers);
    } else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) {
        map_zoom(map, G_SQRT2);
    } else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
        map_zoom(map, 1 / G_SQRT2);
    } else if (key == GDK_KEY_0) {
        map_fit(map);
    } else if (key == GDK_KEY_Escape) {
        on_escape(map);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        on_enter(map);
    } else {
        return false;
    }
    return true;
}

static void end_nudge(MienMap *map)
{
    if (map->nudging) {
        map->nudging = false;
        end_gesture(map);
    }
}

void map_add_input(MienMap *map)
{
    void *drag = ui_add_controller(map, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press));
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), map);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), map);
    ui_add_controller(map, gtk_gesture_click_new(), "released", G_CALLBACK(on_click));
    void *keys =
        ui_add_controller(map, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    ui_listen(keys, "key-released", G_CALLBACK(end_nudge), map);
    ui_add_controller(map, gtk_event_controller_focus_new(), "leave", G_CALLBACK(end_nudge));
    ui_add_controller(map, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    ui_add_controller(map, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                      "scroll", G_CALLBACK(on_scroll));
    gtk_widget_set_has_tooltip(GTK_WIDGET(map), true);
    ui_listen(map, "query-tooltip", G_CALLBACK(on_tooltip), map);
}
