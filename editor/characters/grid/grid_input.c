/* Handles the pointer and keys on the grid. */
#include "editor/characters/grid/private.h"

#include <math.h>

enum { WHEEL_PIXELS = 3 * CELL_HEIGHT };

/* The result may be past the last row or column. */
static GridPlace place_at(const MienGridView *self, double x, double y)
{
    GridPlace place = {(guint)(fmax(y - cell_top(self, 0), 0) / CELL_HEIGHT), 0};
    double right = x < column_width(self, 0) ? INFINITY : column_left(self, 1);
    while (x >= right && ++place.column < self->grid->columns->len) {
        right += column_width(self, place.column);
    }
    return place;
}

static void press_heading(MienGridView *self, guint column, double x, double y)
{
    bool is_at_corner = x > column_left(self, column + 1) - REMOVE_WIDTH && y < HEADER_HEIGHT / 2.0;
    if (column > 0 && is_at_corner) {
        grid_remove_column(self->grid, column);
    } else {
        grid_sort(self->grid, column);
        gtk_adjustment_set_value(self->down, 0);
    }
    grid_view_refresh(self);
}

static void on_press(MienGridView *self, int presses, double x, double y, GtkGesture *click)
{
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click));
    GridPlace place = place_at(self, x, y);
    const GridRow *row = y < HEADER_HEIGHT ? NULL : grid_row(self->grid, place.row);
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET(self)) {
        return;
    }
    grid_view_take_typed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click)) == GDK_BUTTON_SECONDARY) {
        if (row && !row->is_selected) {
            grid_view_pick(self, place, PICK_ONLY);
        } else if (place.column < self->grid->columns->len && y < HEADER_HEIGHT) {
            grid_view_show_column(self, place.column);
        }
        grid_view_open_menu(self, x, y);
    } else if (y < HEADER_HEIGHT && place.column < self->grid->columns->len) {
        press_heading(self, place.column, x, y);
    } else if (row && presses == 2 && !(keys & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) &&
               place.row == self->grid->cursor.row) {
        grid_view_start_typing(self, NULL);
    } else if (row) {
        GridPick how = keys & GDK_CONTROL_MASK ? PICK_TOGGLE : PICK_ONLY;
        self->is_selecting = how == PICK_ONLY;
        grid_view_pick(self, place, keys & GDK_SHIFT_MASK ? PICK_EXTEND : how);
    }
}

static void on_drag(MienGridView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    if (self->is_selecting && fabs(dx) + fabs(dy) > 4) {
        grid_view_pick(self, place_at(self, x + dx, y + dy), PICK_EXTEND);
    }
}

static void on_drag_end(MienGridView *self)
{
    self->is_selecting = false;
}

static void hover(MienGridView *self, guint column)
{
    if (column != self->hovered) {
        self->hovered = column;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void on_motion(MienGridView *self, double x, double y)
{
    hover(self, y < HEADER_HEIGHT ? place_at(self, x, y).column : 0);
}

static void on_leave(MienGridView *self)
{
    hover(self, 0);
}

static gboolean on_scroll(MienGridView *self, double dx, double dy,
                          GtkEventControllerScroll *controller)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    bool is_turned =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller)) &
        GDK_SHIFT_MASK;
    double scale = is_wheel ? WHEEL_PIXELS : 1;
    gtk_adjustment_set_value(self->across, gtk_adjustment_get_value(self->across) +
                                               scale * (is_turned ? dy : dx));
    gtk_adjustment_set_value(self->down,
                             gtk_adjustment_get_value(self->down) + scale * (is_turned ? dx : dy));
    return true;
}

static bool move_by_key(MienGridView *self, guint key, GdkModifierType modifiers)
{
    const double far = G_MAXINT;
    double page = floor(gtk_adjustment_get_page_size(self->down) / CELL_HEIGHT);
    double step = modifiers & GDK_CONTROL_MASK ? far : 1;
    double rows_too = modifiers & GDK_CONTROL_MASK ? far : 0;
    const struct {
        guint key;
        double down;
        double across;
    } moves[] = {{GDK_KEY_Up, -step, 0},          {GDK_KEY_Down, step, 0},
                 {GDK_KEY_Left, 0, -step},        {GDK_KEY_Right, 0, step},
                 {GDK_KEY_Page_Up, -page, 0},     {GDK_KEY_Page_Down, page, 0},
                 {GDK_KEY_Home, -rows_too, -far}, {GDK_KEY_End, rows_too, far}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key == key) {
            GridPlace at = self->grid->cursor;
            grid_view_pick(self,
                           (GridPlace){(guint)fmax(at.row + moves[i].down, 0),
                                       (guint)fmax(at.column + moves[i].across, 0)},
                           modifiers & GDK_SHIFT_MASK ? PICK_EXTEND : PICK_ONLY);
            return true;
        }
    }
    return false;
}

static gboolean on_key(MienGridView *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    gunichar letter = gdk_keyval_to_unicode(key);
    if (!gtk_widget_has_focus(GTK_WIDGET(self)) || modifiers & GDK_ALT_MASK) {
        return false;
    }
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        grid_view_start_typing(self, NULL);
    } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK)) {
        grid_view_open_menu(self, column_left(self, self->grid->cursor.column) + CELL_HEIGHT,
                            cell_top(self, self->grid->cursor.row + 1));
    } else if (letter && g_unichar_isgraph(letter) && !(modifiers & GDK_CONTROL_MASK)) {
        char first[8] = "";
        g_unichar_to_utf8(letter, first);
        grid_view_start_typing(self, first);
    } else {
        return move_by_key(self, key, modifiers);
    }
    return true;
}

void grid_view_add_input(MienGridView *self)
{
    void *click = ui_add_controller(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_press));
    void *drag =
        ui_add_controller(self, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_drag));
    void *motion =
        ui_add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    gtk_gesture_single_set_button(click, 0);
    ui_listen(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    ui_listen(motion, "leave", G_CALLBACK(on_leave), self);
    ui_add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "scroll", G_CALLBACK(on_scroll));
    ui_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}
