/* Draws a time strip's axis, pins and labels, and handles its input. */
#include "editor/widgets/time_strip.h"

#include "editor/widgets/paint.h"
#include "playtest/sim/text.h"

#include <math.h>

enum { MARGIN = 26, LINE_Y = 28, LANES = 4, LANE_HEIGHT = 17, LABEL_WIDTH = 170, REACH = 7 };
enum { TICK_PIXELS = 70, SNAP_PIXELS = 4 };

/* A pin, and where its label was last drawn. The label's size is zero if there was no room. */
typedef struct Placed {
    Pin pin;
    graphene_rect_t label;
} Placed;

struct _MienTimeStrip {
    GtkWidget parent_instance;
    GArray *pins; /* of Placed, in order of time */
    GStringChunk *labels;
    double length;
    uint32_t selected;
    bool holding; /* the selected pin is being dragged, and is shown at `held_time` */
    double held_time;
};

G_DEFINE_FINAL_TYPE(MienTimeStrip, mien_time_strip, GTK_TYPE_WIDGET)

static Placed *placed_at(const MienTimeStrip *strip, guint index)
{
    return &g_array_index(strip->pins, Placed, index);
}

static Pin *selected_pin(const MienTimeStrip *strip)
{
    for (guint i = 0; i < strip->pins->len; i++) {
        if (placed_at(strip, i)->pin.key == strip->selected) {
            return &placed_at(strip, i)->pin;
        }
    }
    return NULL;
}

static double pixels_a_second(MienTimeStrip *strip)
{
    return fmax(gtk_widget_get_width(GTK_WIDGET(strip)) - 2 * MARGIN, 1) / strip->length;
}

static double x_of(MienTimeStrip *strip, double seconds)
{
    return MARGIN + fmin(seconds, strip->length) * pixels_a_second(strip);
}

/* Returns the shortest round duration that covers this many pixels. */
static double round_step(MienTimeStrip *strip, double pixels)
{
    static const double steps[] = {0.01, 0.1, 0.5, 1,   2,    5,    10,    30,
                                   60,   120, 300, 600, 1800, 3600, 10800, 21600};
    double least = pixels / pixels_a_second(strip);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (steps[i] >= least) {
            return steps[i];
        }
    }
    return ceil(least / 86400) * 86400;
}

static double snapped(MienTimeStrip *strip, double seconds)
{
    double step = round_step(strip, SNAP_PIXELS);
    return fmax(fmin(round(seconds / step) * step, strip->length), 0);
}

graphene_point_t time_strip_locate(MienTimeStrip *strip, double seconds)
{
    return GRAPHENE_POINT_INIT((float)x_of(strip, seconds), LINE_Y);
}

static int compare_times(const void *left, const void *right)
{
    double a = ((const Placed *)left)->pin.time;
    double b = ((const Placed *)right)->pin.time;
    return (a > b) - (a < b);
}

void time_strip_show(MienTimeStrip *strip, double length, const GArray *pins, uint32_t selected)
{
    g_array_set_size(strip->pins, 0);
    g_string_chunk_clear(strip->labels);
    for (guint i = 0; i < pins->len; i++) {
        Placed placed = {.pin = g_array_index(pins, Pin, i)};
        placed.pin.label = g_string_chunk_insert(strip->labels, placed.pin.label);
        g_array_append_val(strip->pins, placed);
    }
    g_array_sort(strip->pins, compare_times);
    strip->length = fmax(length, 0.1);
    strip->selected = selected;
    gtk_widget_queue_draw(GTK_WIDGET(strip));
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static void paint_time(MienTimeStrip *strip, cairo_t *cr, double seconds, TextStyle style)
{
    NumberText clock = clock_text(time_of_seconds(seconds));
    if (g_str_has_suffix(clock.text, ".0")) {
        clock.text[strlen(clock.text) - 2] = '\0';
    }
    paint_text(GTK_WIDGET(strip), cr, clock.text, x_of(strip, seconds), 11, style);
}

/* Draws the axis. Labels near `taken` are left out, to make room for the selected pin's time. */
static void paint_axis(MienTimeStrip *strip, cairo_t *cr, double taken)
{
    double step = round_step(strip, TICK_PIXELS);
    for (int i = 0; i * step <= strip->length; i++) {
        paint_with(cr, ink(INK_FAINT));
        cairo_rectangle(cr, floor(x_of(strip, i * step)), LINE_Y - 6, 1, 6);
        cairo_fill(cr);
        if (fabs(x_of(strip, i * step) - taken) > 0.7 * TICK_PIXELS) {
            paint_time(strip, cr, i * step, (TextStyle){11, false, 0.5, .colour = ink(INK_DIM)});
        }
    }
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, MARGIN, LINE_Y - 1, x_of(strip, strip->length) - MARGIN, 2);
    cairo_fill(cr);
}

static double shown_time(const MienTimeStrip *strip, const Pin *pin)
{
    return strip->holding && pin->key == strip->selected ? strip->held_time : pin->time;
}

static void paint_pin(MienTimeStrip *strip, cairo_t *cr, const Pin *pin)
{
    bool is_selected = pin->key == strip->selected;
    GdkRGBA colour = ink(pin->faulty ? INK_NEGATIVE : is_selected ? INK_ACCENT : INK_DIM);
    double time = shown_time(strip, pin);
    double every = fmax(pin->every, 3 / pixels_a_second(strip));
    paint_with(cr, faded(colour, is_selected ? 1 : 0.5));
    for (int i = 1; pin->every > 0 && time + i * every <= fmin(pin->until, strip->length); i++) {
        path_circle(cr, x_of(strip, time + i * every), LINE_Y, 2);
    }
    cairo_fill(cr);
    path_circle(cr, x_of(strip, time), LINE_Y, is_selected ? 6 : 4.5);
    paint_with(cr, pin->hollow ? ink(INK_PAPER) : colour);
    cairo_fill_preserve(cr);
    paint_with(cr, colour);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

/* Draws a pin's label in the first free lane. Near the right edge, it goes to the left of the
 * pin. */
static void paint_label(MienTimeStrip *strip, cairo_t *cr, Placed *placed, double *lane_ends)
{
    const Pin *pin = &placed->pin;
    bool is_selected = pin->key == strip->selected;
    TextStyle style = {12, .room = LABEL_WIDTH};
    style.colour = ink(is_selected ? INK_ACCENT : pin->hollow ? INK_DIM : INK_TEXT);
    double x = floor(x_of(strip, shown_time(strip, pin)));
    double width = measure_text(GTK_WIDGET(strip), pin->label, style) + 8;
    double left = x + width > gtk_widget_get_width(GTK_WIDGET(strip)) ? x - width : x + 1;
    int lane = 0;
    while (lane < LANES && lane_ends[lane] > left) {
        lane++;
    }
    double top = LINE_Y + 10 + lane * LANE_HEIGHT;
    placed->label = GRAPHENE_RECT_INIT((float)left, (float)top, (float)width, LANE_HEIGHT);
    if (lane == LANES) {
        placed->label.size = GRAPHENE_SIZE_INIT_ZERO;
        return;
    }
    lane_ends[lane] = left + width + 4;
    paint_with(cr, faded(style.colour, 0.5));
    cairo_rectangle(cr, x, top + 1, 1, LANE_HEIGHT - 3);
    cairo_fill(cr);
    /* The stem passes behind the labels above. */
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
    paint_with(cr, faded(style.colour, 0.15));
    cairo_rectangle(cr, x, LINE_Y, 1, top - LINE_Y);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    paint_text(GTK_WIDGET(strip), cr, pin->label, left + 4, top + LANE_HEIGHT / 2.0, style);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MienTimeStrip *strip = MIEN_TIME_STRIP(widget);
    float width = (float)gtk_widget_get_width(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, width, (float)gtk_widget_get_height(widget)));
    double lane_ends[LANES] = {0};
    const Pin *pin = selected_pin(strip);
    paint_axis(strip, cr, pin ? x_of(strip, shown_time(strip, pin)) : INFINITY);
    for (guint i = 0; i < strip->pins->len; i++) {
        paint_label(strip, cr, placed_at(strip, i), lane_ends);
        paint_pin(strip, cr, &placed_at(strip, i)->pin);
    }
    if (pin) {
        paint_pin(strip, cr, pin);
        paint_time(strip, cr, shown_time(strip, pin),
                   (TextStyle){11, true, 0.5, 0, ink(INK_ACCENT)});
    }
    if (strip->pins->len == 0) {
        paint_text(widget, cr, "Double-click to add a moment", width / 2, LINE_Y + 36,
                   (TextStyle){12, false, 0.5, 0, ink(INK_DIM)});
    }
    cairo_destroy(cr);
}

/* ---- Pointer and keys ----------------------------------------------------------------------- */

static uint32_t key_at(MienTimeStrip *strip, double x, double y)
{
    uint32_t best = 0;
    double least = REACH;
    for (guint i = 0; i < strip->pins->len; i++) {
        const Placed *placed = placed_at(strip, i);
        double distance = hypot(x - x_of(strip, placed->pin.time), y - LINE_Y);
        if (graphene_rect_contains_point(&placed->label,
                                         &GRAPHENE_POINT_INIT((float)x, (float)y))) {
            return placed->pin.key;
        }
        if (distance < least || (distance == least && placed->pin.key == strip->selected)) {
            least = distance;
            best = placed->pin.key;
        }
    }
    return best;
}

static void pick(MienTimeStrip *strip, uint32_t key)
{
    strip->selected = key;
    gtk_widget_queue_draw(GTK_WIDGET(strip));
    g_signal_emit_by_name(strip, "picked", key);
}

static void hold_at(MienTimeStrip *strip, double seconds)
{
    strip->holding = !selected_pin(strip)->locked;
    strip->held_time = snapped(strip, seconds);
    gtk_widget_queue_draw(GTK_WIDGET(strip));
}

static void let_go(MienTimeStrip *strip)
{
    Pin *pin = strip->holding ? selected_pin(strip) : NULL;
    strip->holding = false;
    if (pin) {
        pin->time = strip->held_time;
        g_signal_emit_by_name(strip, "moved", pin->key, pin->time);
    }
}

static void on_press(MienTimeStrip *strip, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(strip));
    pick(strip, key_at(strip, x, y));
}

static void on_drag(MienTimeStrip *strip, double dx)
{
    const Pin *pin = selected_pin(strip);
    if (pin && (strip->holding || fabs(dx) > SNAP_PIXELS)) {
        hold_at(strip, fmin(pin->time, strip->length) + dx / pixels_a_second(strip));
    }
}

static void on_click(MienTimeStrip *strip, int count, double x, double y)
{
    if (count == 2 && !key_at(strip, x, y)) {
        g_signal_emit_by_name(strip, "added",
                              snapped(strip, (x - MARGIN) / pixels_a_second(strip)));
    }
}

static gboolean on_key(MienTimeStrip *strip, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    const Pin *pin = selected_pin(strip);
    int way = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    if (way != 0 && pin && modifiers & GDK_SHIFT_MASK) {
        hold_at(strip, shown_time(strip, pin) + way * round_step(strip, SNAP_PIXELS));
    } else if (way != 0 && strip->pins->len > 0) {
        ptrdiff_t next = pin ? (const Placed *)pin - placed_at(strip, 0) + way : 0;
        pick(strip, placed_at(strip, (guint)CLAMP(next, 0, strip->pins->len - 1))->pin.key);
    } else if (key == GDK_KEY_Insert) {
        g_signal_emit_by_name(strip, "added", pin ? pin->time : 0.0);
    } else if (key == GDK_KEY_Escape) {
        strip->holding = false;
        pick(strip, 0);
    } else {
        return false;
    }
    return true;
}

static void finalize(GObject *object)
{
    g_array_unref(MIEN_TIME_STRIP(object)->pins);
    g_string_chunk_free(MIEN_TIME_STRIP(object)->labels);
    G_OBJECT_CLASS(mien_time_strip_parent_class)->finalize(object);
}

static void mien_time_strip_class_init(MienTimeStripClass *klass)
{
    GType type = G_TYPE_FROM_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "graph");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
    g_signal_new("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT,
                 G_TYPE_DOUBLE);
    g_signal_new("added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_DOUBLE);
}

static void mien_time_strip_init(MienTimeStrip *strip)
{
    strip->pins = g_array_new(false, false, sizeof(Placed));
    strip->labels = g_string_chunk_new(256);
    strip->length = 1;
    g_object_set(strip, "focusable", true, "overflow", GTK_OVERFLOW_HIDDEN, "height-request",
                 LINE_Y + 14 + LANES * LANE_HEIGHT, NULL);
    void *drag =
        ui_add_controller(strip, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press));
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), strip);
    ui_listen(drag, "drag-end", G_CALLBACK(let_go), strip);
    void *keys =
        ui_add_controller(strip, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    ui_listen(keys, "key-released", G_CALLBACK(let_go), strip);
    ui_add_controller(strip, gtk_gesture_click_new(), "released", G_CALLBACK(on_click));
}

GtkWidget *time_strip_new(const char *label)
{
    return ui_describe(g_object_new(mien_time_strip_get_type(), NULL), label);
}
