#include "editor/widgets/rows.h"

#include <math.h>

enum { ROWS_IN_A_NOTCH = 3 };

struct _MienRows {
    GtkDrawingArea parent_instance;
    const RowHandlers *handlers;
    void *owner;
    GtkAdjustment *scroll; /* in rows */
    guint count;
    guint cursor;
    double press_x;
};

G_DEFINE_FINAL_TYPE(MienRows, mien_rows, GTK_TYPE_DRAWING_AREA)

static double top_of(const MienRows *rows)
{
    return gtk_adjustment_get_value(rows->scroll);
}

static double rows_in_view(MienRows *rows)
{
    return (double)gtk_widget_get_height(GTK_WIDGET(rows)) / ROW_HEIGHT;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, G_GNUC_UNUSED void *data)
{
    MienRows *rows = MIEN_ROWS(area);
    for (guint row = (guint)top_of(rows); row < rows->count; row++) {
        double y = round((row - top_of(rows)) * ROW_HEIGHT);
        if (y >= height) {
            break;
        }
        if (row == rows->cursor) {
            paint_with(
                cr, faded(ink(INK_ACCENT), gtk_widget_has_focus(GTK_WIDGET(rows)) ? 0.25 : 0.14));
            cairo_rectangle(cr, 0, y, width, ROW_HEIGHT);
            cairo_fill(cr);
        }
        cairo_save(cr);
        cairo_translate(cr, 0, y + ROW_HEIGHT / 2.0);
        rows->handlers->draw(rows->owner, GTK_WIDGET(rows), cr, row);
        cairo_restore(cr);
    }
}

void rows_renew(MienRows *rows, guint count, int shift)
{
    double page = rows_in_view(rows);
    rows->count = count;
    rows->cursor = rows->cursor < count ? rows->cursor : NO_ROW;
    gtk_adjustment_configure(rows->scroll, top_of(rows) + shift, 0, fmax(count, page), 1, page,
                             page);
    gtk_widget_queue_draw(GTK_WIDGET(rows));
}

/* What was at the bottom stays there. */
static void on_resize(MienRows *rows)
{
    double former = gtk_adjustment_get_page_size(rows->scroll);
    bool was_at_end = top_of(rows) > 0 && top_of(rows) + former >= rows->count;
    rows_renew(rows, rows->count, was_at_end ? (int)rows->count : 0);
}

void rows_set_cursor(MienRows *rows, guint row)
{
    rows->cursor = row;
    gtk_widget_queue_draw(GTK_WIDGET(rows));
}

void rows_reveal(MienRows *rows, guint row)
{
    gtk_adjustment_clamp_page(rows->scroll, row, row + 1.0);
}

bool rows_locate(MienRows *rows, const char *text, graphene_point_t *point)
{
    for (guint row = 0; row < rows->count; row++) {
        g_autofree char *description = rows->handlers->describe(rows->owner, row);
        if (strstr(description, text)) {
            rows_reveal(rows, row);
            *point = GRAPHENE_POINT_INIT(0, (float)((row - top_of(rows) + 0.5) * ROW_HEIGHT));
            return true;
        }
    }
    return false;
}

/* ---- Input ---------------------------------------------------------------------------------- */

static void move_cursor(MienRows *rows, double wanted)
{
    rows_set_cursor(rows, (guint)CLAMP(wanted, 0, rows->count - 1));
    g_autofree char *description = rows->handlers->describe(rows->owner, rows->cursor);
    gtk_accessible_update_property(GTK_ACCESSIBLE(rows), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

static void on_press(MienRows *rows, double x, double y)
{
    double row = floor(top_of(rows) + y / ROW_HEIGHT);
    rows->press_x = x;
    gtk_widget_grab_focus(GTK_WIDGET(rows));
    if (row >= 0 && row < rows->count) {
        move_cursor(rows, row);
        rows->handlers->press(rows->owner, rows->cursor, x);
    }
}

static void on_drag(MienRows *rows, double across)
{
    if (rows->handlers->drag) {
        rows->handlers->drag(rows->owner, rows->press_x + across, false);
    }
}

static void on_release(MienRows *rows, double across)
{
    if (rows->handlers->drag) {
        rows->handlers->drag(rows->owner, rows->press_x + across, true);
    }
}

static gboolean on_scroll(MienRows *rows, G_GNUC_UNUSED double across, double down,
                          GtkEventControllerScroll *controller)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    gtk_adjustment_set_value(
        rows->scroll, top_of(rows) + (is_wheel ? down * ROWS_IN_A_NOTCH : down / ROW_HEIGHT));
    return true;
}

static gboolean on_key(MienRows *rows, guint key)
{
    double page = floor(rows_in_view(rows));
    const struct {
        guint key;
        double by;
    } moves[] = {{GDK_KEY_Up, -1},          {GDK_KEY_Down, 1},         {GDK_KEY_Page_Up, -page},
                 {GDK_KEY_Page_Down, page}, {GDK_KEY_Home, -INFINITY}, {GDK_KEY_End, INFINITY}};
    bool has_cursor = rows->cursor != NO_ROW;
    for (size_t i = 0; rows->count > 0 && i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key == key) {
            move_cursor(rows, (has_cursor ? rows->cursor : ceil(top_of(rows)) - 1) + moves[i].by);
            rows_reveal(rows, rows->cursor);
            return true;
        }
    }
    if (has_cursor && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)) {
        rows->handlers->press(rows->owner, rows->cursor, -1);
        return true;
    }
    if (has_cursor && rows->handlers->nudge && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
        rows->handlers->nudge(rows->owner, rows->cursor, key == GDK_KEY_Left ? -1 : 1);
        return true;
    }
    return false;
}

/* ---- Making --------------------------------------------------------------------------------- */

static void finalize(GObject *object)
{
    g_object_unref(MIEN_ROWS(object)->scroll);
    G_OBJECT_CLASS(mien_rows_parent_class)->finalize(object);
}

static void mien_rows_class_init(MienRowsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LIST);
}

static void mien_rows_init(MienRows *rows)
{
    GtkWidget *widget = GTK_WIDGET(rows);
    rows->cursor = NO_ROW;
    rows->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 1, 1, 0));
    g_object_set(rows, "focusable", true, "hexpand", true, "vexpand", true, "content-height",
                 2 * ROW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(rows), draw, NULL, NULL);
    ui_listen(rows->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), rows);
    g_signal_connect(rows, "resize", G_CALLBACK(on_resize), NULL);
    g_signal_connect(rows, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);

    GtkGesture *drag = gtk_gesture_drag_new();
    ui_listen(drag, "drag-begin", G_CALLBACK(on_press), rows);
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), rows);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), rows);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    ui_listen(wheel, "scroll", G_CALLBACK(on_scroll), rows);
    gtk_widget_add_controller(widget, wheel);
    GtkEventController *keys = gtk_event_controller_key_new();
    ui_listen(keys, "key-pressed", G_CALLBACK(on_key), rows);
    gtk_widget_add_controller(widget, keys);
}

MienRows *rows_new(const char *label, const RowHandlers *handlers, void *owner)
{
    MienRows *rows = g_object_new(mien_rows_get_type(), NULL);
    rows->handlers = handlers;
    rows->owner = owner;
    ui_describe(GTK_WIDGET(rows), label);
    return rows;
}

GtkWidget *rows_with_bar(MienRows *rows)
{
    GtkWidget *box =
        ui_row(0, rows, gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, rows->scroll), NULL);
    gtk_widget_add_css_class(box, "view");
    return box;
}
