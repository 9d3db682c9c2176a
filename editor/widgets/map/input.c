/* Pointer and keys on the map. */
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

/* To a round number, as fine as the zoom can show. */
static double snap(const MienMap *map, double value)
{
    double step = map_round_step(map, SNAP_PIXELS);
    return round(value / step) * step + 0.0;
}

static Mark shifted(const MienMap *map, Mark mark, Spot by)
{
    Spot to = {by.x != 0 ? snap(map, mark.x + by.x) : mark.x,
               by.y != 0 ? snap(map, mark.y + by.y) : mark.y};
    mark.x2 += to.x - mark.x;
    mark.y2 += to.y - mark.y;
    mark.x = to.x;
    mark.y = to.y;
    return mark;
}

static Mark reshaped(const MienMap *map, Spot to)
{
    Mark mark = map->held;
    double degrees = atan2(to.y - mark.y, to.x - mark.x) * 180 / G_PI;
    switch (map->grip) {
    case GRIP_START:
        mark.x = snap(map, to.x);
        mark.y = snap(map, to.y);
        return mark;
    case GRIP_END:
        mark.x2 = snap(map, to.x);
        mark.y2 = snap(map, to.y);
        return mark;
    case GRIP_RIM:
        mark.radius = snap(map, spot_distance(to, (Spot){mark.x, mark.y}));
        return mark;
    case GRIP_NOSE:
        mark.has_facing = true;
        mark.facing = fmod(round(degrees / SNAP_DEGREES) * SNAP_DEGREES + 360, 360);
        return mark;
    default:
        return shifted(map, mark, (Spot){to.x - map->grabbed.x, to.y - map->grabbed.y});
    }
}

static void hold(MienMap *map, Stroke stroke, const Mark *mark)
{
    map->stroke = stroke;
    map->fitting = false;
    map->held = *mark;
    map->held.name = map->held.caption = NULL;
    map->sketch = map->held;
}

static void show_sketch(MienMap *map, Mark sketch)
{
    Mark *mark = map->stroke == STROKE_MOVE ? scene_find(map->scene, map->held.key) : NULL;
    map->sketch = sketch;
    if (mark) {
        mark_take_shape(mark, &sketch);
    }
    gtk_widget_queue_draw(GTK_WIDGET(map));
}

static void begin_drawing(MienMap *map, Spot at)
{
    double size = map_round_step(map, NEW_PIXELS);
    Mark mark = {map->pencil, .x = snap(map, at.x), .y = snap(map, at.y)};
    mark.x2 = mark.x + size;
    mark.y2 = mark.y;
    mark.radius = mark_is_body(&mark) || mark_is_line(&mark) ? 0 : size;
    map->grip = mark_is_body(&mark) ? GRIP_WHOLE : mark_is_line(&mark) ? GRIP_END : GRIP_RIM;
    hold(map, STROKE_DRAW, &mark);
}

static void end_stroke(MienMap *map)
{
    Stroke stroke = map->stroke;
    Mark made = map->sketch;
    Grip grip;
    const Mark *under = map_mark_at(map, map->pointer, &grip);
    map->stroke = STROKE_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(map));
    if (stroke == STROKE_DRAW) {
        map_set_pencil(map, MARK_KIND_COUNT);
        g_signal_emit_by_name(map, "drawn", &made);
    } else if (stroke != STROKE_NONE && !map->moved) {
        pick(map, under ? under->key : 0);
    } else if (stroke == STROKE_MOVE) {
        g_signal_emit_by_name(map, "moved", &made);
    } else if (stroke == STROKE_LINK && under && mark_is_body(under) && under->key != made.key) {
        g_signal_emit_by_name(map, "linked", made.key, under->key);
    }
}

/* ---- Pointer -------------------------------------------------------------------------------- */

/* A place may fill the view, so it moves only once it is selected. */
static Stroke stroke_for(const MienMap *map, const Mark *mark)
{
    if (!mark || mark->pinned || map->drag == MAP_DRAG_PANS) {
        return STROKE_PAN;
    }
    if (map->drag == MAP_DRAG_LINKS) {
        return mark_is_body(mark) ? STROKE_LINK : STROKE_PAN;
    }
    return mark->kind > MARK_RING || mark->key == map->selected ? STROKE_MOVE : STROKE_PAN;
}

static void on_press(MienMap *map, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(map));
    map->pointer = (Spot){x, y};
    map->grabbed = map_to_ground(map, map->pointer);
    map->moved = false;
    const Mark *mark = map_mark_at(map, map->pointer, &map->grip);
    if (map->pencil != MARK_KIND_COUNT) {
        begin_drawing(map, map->grabbed);
    } else if (stroke_for(map, mark) == STROKE_PAN) {
        map->stroke = STROKE_PAN;
    } else {
        hold(map, stroke_for(map, mark), mark);
    }
}

static void on_drag(MienMap *map, double dx, double dy, GtkGestureDrag *drag)
{
    gtk_gesture_drag_get_start_point(drag, &map->pointer.x, &map->pointer.y);
    map->pointer = (Spot){map->pointer.x + dx, map->pointer.y + dy};
    map->moved |= hypot(dx, dy) > CLICK_SLOP;
    Spot to = map_to_ground(map, map->pointer);
    if (!map->moved || map->stroke == STROKE_NONE) {
        return;
    }
    if (map->stroke == STROKE_PAN) {
        map_pan_to(map, (Spot){map->centre.x + map->grabbed.x - to.x,
                               map->centre.y + map->grabbed.y - to.y});
    } else if (map->stroke == STROKE_LINK) {
        show_sketch(map, (Mark){MARK_ARROW, map->held.key, map->held.x, map->held.y, .x2 = to.x,
                                .y2 = to.y});
    } else {
        pick(map, map->held.key);
        show_sketch(map, reshaped(map, to));
    }
}

static void on_release(MienMap *map, double dx, double dy, GtkGestureDrag *drag)
{
    on_drag(map, dx, dy, drag);
    end_stroke(map);
}

static void on_click(MienMap *map, int count)
{
    if (count == 2 && map->selected && !map->moved) {
        map->stroke = STROKE_NONE;
        g_signal_emit_by_name(map, "activated", map->selected);
    }
}

static void on_motion(MienMap *map, double x, double y)
{
    if (map->stroke == STROKE_NONE && map->pencil == MARK_KIND_COUNT) {
        Grip grip;
        map->pointer = (Spot){x, y};
        const Mark *mark = map_mark_at(map, map->pointer, &grip);
        const char *cursor = stroke_for(map, mark) == STROKE_PAN ? "pointer" : "grab";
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
    Grip grip;
    const Mark *mark =
        by_keyboard ? map_find(map, map->selected) : map_mark_at(map, (Spot){x, y}, &grip);
    if (!mark || !mark->name || map->stroke != STROKE_NONE) {
        return false;
    }
    g_autofree char *text = g_strconcat(mark->name, mark->caption ? "\n" : "", mark->caption, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* With nothing selected, the nearest to the middle of the view. */
static uint32_t nearest_toward(const MienMap *map, Spot way)
{
    const Mark *selected = map_find(map, map->selected);
    Spot from =
        selected ? map_middle(map, selected) : map_to_widget(map, map->centre.x, map->centre.y);
    uint32_t best = map->selected;
    double least = INFINITY;
    for (MarkKind kind = MARK_KIND_COUNT; kind-- > 0;) {
        for (guint i = 0; i < map->scene->marks[kind]->len; i++) {
            const Mark *mark = scene_mark(map->scene, kind, i);
            Spot at = map_middle(map, mark);
            Spot off = {at.x - from.x, from.y - at.y};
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

static void on_arrow(MienMap *map, Spot way, GdkModifierType modifiers)
{
    const Mark *selected = map_find(map, map->selected);
    if (modifiers & GDK_SHIFT_MASK && stroke_for(map, selected) == STROKE_MOVE) {
        double step = map_round_step(map, SNAP_PIXELS);
        if (map->stroke == STROKE_NONE) {
            hold(map, STROKE_MOVE, selected);
        }
        map->moved = map->nudging = true;
        show_sketch(map, shifted(map, map->sketch, (Spot){way.x * step, way.y * step}));
    } else if (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) {
        map_pan_to(map, (Spot){map->centre.x + way.x * PAN_PIXELS / map->scale,
                               map->centre.y + way.y * PAN_PIXELS / map->scale});
    } else {
        pick(map, nearest_toward(map, way));
    }
}

static void on_escape(MienMap *map)
{
    if (map->stroke != STROKE_NONE) {
        show_sketch(map, map->held);
        map->stroke = STROKE_NONE;
    } else if (map->pencil != MARK_KIND_COUNT) {
        map_set_pencil(map, MARK_KIND_COUNT);
        g_signal_emit_by_name(map, "drawn", NULL);
    } else {
        pick(map, 0);
    }
}

static void on_enter(MienMap *map)
{
    if (map->pencil != MARK_KIND_COUNT) {
        begin_drawing(map, map->centre);
        end_stroke(map);
    } else if (map->selected) {
        g_signal_emit_by_name(map, "activated", map->selected);
    }
}

static gboolean on_key(MienMap *map, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    Spot way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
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
        end_stroke(map);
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
