/* Scrolls a drawn list, keeps its cursor, and passes input to its owner. */
#include "editor/widgets/drawn_list.h"

#include <math.h>

enum { ROWS_IN_A_NOTCH = 3 };

struct _MienDrawnList {
    GtkDrawingArea parent_instance;
    const RowHandlers *handlers;
    void *owner;
    GtkAdjustment *scroll; /* in rows */
    guint count;
    guint cursor;
    double press_x;
    const char *placeholder;
};

G_DEFINE_FINAL_TYPE(MienDrawnList, mien_drawn_list, GTK_TYPE_DRAWING_AREA)

static double top_of(const MienDrawnList *list)
{
    return gtk_adjustment_get_value(list->scroll);
}

static double rows_in_view(MienDrawnList *list)
{
    return (double)gtk_widget_get_height(GTK_WIDGET(list)) / ROW_HEIGHT;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, G_GNUC_UNUSED void *data)
{
    MienDrawnList *list = MIEN_DRAWN_LIST(area);
    if (list->count == 0 && list->placeholder) {
        paint_text(GTK_WIDGET(list), cr, list->placeholder, width / 2.0, height / 2.0,
                   (TextStyle){13, false, 0.5, width, ink(INK_DIM)});
    }
    for (guint row = (guint)top_of(list); row < list->count; row++) {
        double y = round((row - top_of(list)) * ROW_HEIGHT);
        if (y >= height) {
            break;
        }
        if (row == list->cursor) {
            paint_with(
                cr, faded(ink(INK_ACCENT), gtk_widget_has_focus(GTK_WIDGET(list)) ? 0.25 : 0.14));
            cairo_rectangle(cr, 0, y, width, ROW_HEIGHT);
            cairo_fill(cr);
        }
        cairo_save(cr);
        cairo_translate(cr, 0, y + ROW_HEIGHT / 2.0);
        list->handlers->draw(list->owner, GTK_WIDGET(list), cr, row);
        cairo_restore(cr);
    }
}

void drawn_list_refresh(MienDrawnList *list, guint count, int shift)
{
    double page = rows_in_view(list);
    list->count = count;
    list->cursor = list->cursor < count ? list->cursor : NO_ROW;
    gtk_adjustment_configure(list->scroll, top_of(list) + shift, 0, fmax(count, page), 1, page,
                             page);
    gtk_widget_queue_draw(GTK_WIDGET(list));
}

/* A list that was scrolled to its end stays there. */
static void on_resize(MienDrawnList *list)
{
    double former = gtk_adjustment_get_page_size(list->scroll);
    bool was_at_end = top_of(list) > 0 && top_of(list) + former >= list->count;
    drawn_list_refresh(list, list->count, was_at_end ? (int)list->count : 0);
}

void drawn_list_set_placeholder(MienDrawnList *list, const char *text)
{
    list->placeholder = text;
    gtk_widget_queue_draw(GTK_WIDGET(list));
}

void drawn_list_set_cursor(MienDrawnList *list, guint row)
{
    list->cursor = row;
    gtk_widget_queue_draw(GTK_WIDGET(list));
}

void drawn_list_reveal(MienDrawnList *list, guint row)
{
    gtk_adjustment_clamp_page(list->scroll, row, row + 1.0);
}

bool drawn_list_locate(MienDrawnList *list, const char *text, graphene_point_t *point)
{
    for (guint row = 0; row < list->count; row++) {
        g_autofree char *description = list->handlers->describe(list->owner, row);
        if (strstr(description, text)) {
            drawn_list_reveal(list, row);
            *point = GRAPHENE_POINT_INIT(0, (float)((row - top_of(list) + 0.5) * ROW_HEIGHT));
            return true;
        }
    }
    return false;
}

/* ---- Input ---------------------------------------------------------------------------------- */

static void move_cursor(MienDrawnList *list, double wanted)
{
    drawn_list_set_cursor(list, (guint)CLAMP(wanted, 0, list->count - 1));
    g_autofree char *description = list->handlers->describe(list->owner, list->cursor);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

static void on_press(MienDrawnList *list, double x, double y)
{
    double row = floor(top_of(list) + y / ROW_HEIGHT);
    list->press_x = x;
    gtk_widget_grab_focus(GTK_WIDGET(list));
    if (row >= 0 && row < list->count) {
        move_cursor(list, row);
        list->handlers->press(list->owner, list->cursor, x);
    }
}

static void on_drag(MienDrawnList *list, double across)
{
    if (list->handlers->drag) {
        list->handlers->drag(list->owner, list->press_x + across, false);
    }
}

static void on_release(MienDrawnList *list, double across)
{
    if (list->handlers->drag) {
        list->handlers->drag(list->owner, list->press_x + across, true);
    }
}

static gboolean on_scroll(MienDrawnList *list, G_GNUC_UNUSED double across, double down,
                          GtkEventControllerScroll *controller)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    gtk_adjustment_set_value(
        list->scroll, top_of(list) + (is_wheel ? down * ROWS_IN_A_NOTCH : down / ROW_HEIGHT));
    return true;
}

static gboolean on_key(MienDrawnList *list, guint key)
{
    double page = floor(rows_in_view(list));
    const struct {
        guint key;
        double by;
    } moves[] = {{GDK_KEY_Up, -1},          {GDK_KEY_Down, 1},         {GDK_KEY_Page_Up, -page},
                 {GDK_KEY_Page_Down, page}, {GDK_KEY_Home, -INFINITY}, {GDK_KEY_End, INFINITY}};
    bool has_cursor = list->cursor != NO_ROW;
    for (size_t i = 0; list->count > 0 && i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key == key) {
            move_cursor(list, (has_cursor ? list->cursor : ceil(top_of(list)) - 1) + moves[i].by);
            drawn_list_reveal(list, list->cursor);
            return true;
        }
    }
    if (has_cursor && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)) {
        list->handlers->press(list->owner, list->cursor, -1);
        return true;
    }
    if (has_cursor && list->handlers->nudge && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
        list->handlers->nudge(list->owner, list->cursor, key == GDK_KEY_Left ? -1 : 1);
        return true;
    }
    return false;
}

/* ---- Construction ---------------------------------------------------------------------------- */

static void finalize(GObject *object)
{
    g_object_unref(MIEN_DRAWN_LIST(object)->scroll);
    G_OBJECT_CLASS(mien_drawn_list_parent_class)->finalize(object);
}

static void mien_drawn_list_class_init(MienDrawnListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LIST);
}

static void mien_drawn_list_init(MienDrawnList *list)
{
    GtkWidget *widget = GTK_WIDGET(list);
    list->cursor = NO_ROW;
    list->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 1, 1, 0));
    g_object_set(list, "focusable", true, "hexpand", true, "vexpand", true, "content-height",
                 2 * ROW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(list), draw, NULL, NULL);
    ui_listen(list->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), list);
    g_signal_connect(list, "resize", G_CALLBACK(on_resize), NULL);
    g_signal_connect(list, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);

    GtkGesture *drag = gtk_gesture_drag_new();
    ui_listen(drag, "drag-begin", G_CALLBACK(on_press), list);
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), list);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), list);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    ui_listen(wheel, "scroll", G_CALLBACK(on_scroll), list);
    gtk_widget_add_controller(widget, wheel);
    GtkEventController *keys = gtk_event_controller_key_new();
    ui_listen(keys, "key-pressed", G_CALLBACK(on_key), list);
    gtk_widget_add_controller(widget, keys);
}

MienDrawnList *drawn_list_new(const char *label, const RowHandlers *handlers, void *owner)
{
    MienDrawnList *list = g_object_new(mien_drawn_list_get_type(), NULL);
    list->handlers = handlers;
    list->owner = owner;
    ui_describe(GTK_WIDGET(list), label);
    return list;
}

GtkWidget *drawn_list_with_bar(MienDrawnList *list)
{
    GtkWidget *box =
        ui_row(0, list, ui_scrollbar_new(GTK_ORIENTATION_VERTICAL, list->scroll), NULL);
    gtk_widget_add_css_class(box, "view");
    return box;
}
