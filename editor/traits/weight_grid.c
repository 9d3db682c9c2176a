/* The weight grid's cursor, and the entry that edits the cell under it. */
#include "compiler/source/text.h"
#include "editor/traits/link_popovers.h"
#include "editor/traits/weight_grid_private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MienWeightGrid, mien_weight_grid, GTK_TYPE_WIDGET)

static bool find_cell(const MienWeightGrid *grid, const char *trait, const char *from,
                      GridCell *cell)
{
    for (guint column = 0; column < grid->matrix->columns->len; column++) {
        bool is_its = strcmp(matrix_column(grid->matrix, column)->trait->named.id, trait) == 0;
        for (guint row = 0; is_its && row < grid->matrix->rows->len; row++) {
            const Trait *source = matrix_source(grid->matrix, row, column);
            if (source && strcmp(source->named.id, from) == 0) {
                *cell = (GridCell){row, column};
                return true;
            }
        }
    }
    return false;
}

static char *describe_cell(const MienWeightGrid *grid, GridCell cell)
{
    const Trait *from = matrix_source(grid->matrix, cell.row, cell.column);
    const Input *input = matrix_input(grid->matrix, cell.row, cell.column);
    const Trait *trait = from ? matrix_column(grid->matrix, cell.column)->trait : NULL;
    if (input) {
        return input_meaning(trait, input);
    }
    return from ? g_strdup_printf(_("Type a weight to have %s feed %s."), trait_title(from),
                                  trait_title(trait))
                : NULL;
}

static void write_cell(MienWeightGrid *grid, const char *text)
{
    G_GNUC_UNUSED g_autoptr(Snapshot) held = snapshot_ref(grid->snapshot);
    Change change;
    if (matrix_change(grid->matrix, grid->cursor.row, grid->cursor.column, text, &change)) {
        link_change(GTK_WIDGET(grid), weight_grid_cell(grid, grid->cursor), grid->session, &change);
    }
}

static void stop_editing(MienWeightGrid *grid)
{
    g_clear_pointer(&grid->edited[0], g_free);
    g_clear_pointer(&grid->edited[1], g_free);
    if (gtk_widget_get_focus_child(GTK_WIDGET(grid)) == grid->entry) {
        gtk_widget_grab_focus(GTK_WIDGET(grid));
    }
    gtk_widget_hide(grid->entry);
}

static void commit(MienWeightGrid *grid)
{
    if (grid->edited[0]) {
        g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(grid->entry)));
        stop_editing(grid);
        write_cell(grid, trim(text));
    }
}

static void move_cursor(MienWeightGrid *grid, int row, int column)
{
    commit(grid);
    grid->cursor = (GridCell){(guint)MAX(MIN(row, (int)grid->matrix->rows->len - 1), 0),
                              (guint)MAX(MIN(column, (int)grid->matrix->columns->len - 1), 0)};
    double x = (double)grid->cursor.column * grid->cell_width;
    double y = (double)grid->cursor.row * CELL_HEIGHT;
    gtk_adjustment_clamp_page(grid->across, x, x + grid->cell_width);
    gtk_adjustment_clamp_page(grid->down, y, y + CELL_HEIGHT);
    g_autofree char *description = describe_cell(grid, grid->cursor);
    gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description ? description : "", -1);
    gtk_widget_queue_draw(GTK_WIDGET(grid));
}

/* `typed` replaces the weight. If it is null, the weight is selected. */
static void start_editing(MienWeightGrid *grid, const char *typed)
{
    const Trait *from = matrix_source(grid->matrix, grid->cursor.row, grid->cursor.column);
    const Input *input = matrix_input(grid->matrix, grid->cursor.row, grid->cursor.column);
    if (!from) {
        return;
    }
    NumberText weight = input ? input_weight_text(input) : (NumberText){""};
    update_string(&grid->edited[0],
                  matrix_column(grid->matrix, grid->cursor.column)->trait->named.id);
    update_string(&grid->edited[1], from->named.id);
    gtk_editable_set_text(GTK_EDITABLE(grid->entry), typed ? typed : weight.text);
    gtk_widget_show(grid->entry);
    gtk_widget_grab_focus(grid->entry);
    if (typed) {
        gtk_editable_set_position(GTK_EDITABLE(grid->entry), -1);
    }
}

static bool cell_at(const MienWeightGrid *grid, double x, double y, GridCell *cell)
{
    if (x < grid->left || y < grid->top) {
        return false;
    }
    GdkRectangle first = weight_grid_cell(grid, (GridCell){0, 0});
    *cell = (GridCell){(guint)((y - first.y) / CELL_HEIGHT), (guint)((x - first.x) / first.width)};
    return cell->row < grid->matrix->rows->len && cell->column < grid->matrix->columns->len;
}

static void on_click(MienWeightGrid *grid, G_GNUC_UNUSED int presses, double x, double y)
{
    GridCell cell;
    if (gtk_widget_pick(GTK_WIDGET(grid), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET(grid)) {
        return;
    }
    bool is_on_cell = cell_at(grid, x, y, &cell);
    gtk_widget_grab_focus(GTK_WIDGET(grid));
    commit(grid);
    /* Committing may have raised a question, which must keep the focus. */
    if (is_on_cell && gtk_widget_is_focus(GTK_WIDGET(grid))) {
        move_cursor(grid, (int)cell.row, (int)cell.column);
        start_editing(grid, NULL);
    }
}

static gboolean on_key(MienWeightGrid *grid, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    bool is_editing = grid->edited[0] != NULL;
    bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    int down = (key == GDK_KEY_Down || (is_enter && is_editing)) - (key == GDK_KEY_Up);
    int across = is_editing ? (key == GDK_KEY_Tab) - (key == GDK_KEY_ISO_Left_Tab)
                            : (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    gunichar letter = gdk_keyval_to_unicode(key);
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
        !(is_editing || gtk_widget_is_focus(GTK_WIDGET(grid)))) {
        return false;
    }
    if (down || across) {
        move_cursor(grid, (int)grid->cursor.row + down, (int)grid->cursor.column + across);
    } else if (is_editing) {
        if (key == GDK_KEY_Escape) {
            stop_editing(grid);
        }
        return key == GDK_KEY_Escape;
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        write_cell(grid, "");
    } else if (is_enter || (letter > 0 && letter < 128 && strchr("0123456789.,-+", (int)letter))) {
        start_editing(grid, is_enter ? NULL : (char[]){(char)letter, '\0'});
    } else {
        return false;
    }
    return true;
}

static gboolean on_scroll(MienWeightGrid *grid, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    bool swaps =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) & GDK_SHIFT_MASK;
    double step = is_wheel ? 2 * CELL_HEIGHT : 1;
    gtk_adjustment_set_value(grid->across,
                             gtk_adjustment_get_value(grid->across) + (swaps ? dy : dx) * step);
    gtk_adjustment_set_value(grid->down,
                             gtk_adjustment_get_value(grid->down) + (swaps ? dx : dy) * step);
    return true;
}

static gboolean on_tooltip(MienWeightGrid *grid, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
    GridCell cell = grid->cursor;
    g_autofree char *text =
        by_keyboard || cell_at(grid, x, y, &cell) ? describe_cell(grid, cell) : NULL;
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

void weight_grid_show(MienWeightGrid *grid, WeightMatrix *matrix)
{
    Snapshot *latest = session_latest(grid->session);
    g_clear_pointer(&grid->matrix, matrix_free);
    g_clear_pointer(&grid->snapshot, snapshot_unref);
    grid->snapshot = latest ? snapshot_ref(latest) : NULL;
    grid->matrix = matrix;
    /* What is being typed stays with its cell, wherever that has gone. */
    if (!grid->edited[0] || !find_cell(grid, grid->edited[0], grid->edited[1], &grid->cursor)) {
        stop_editing(grid);
        grid->cursor.row = MIN(grid->cursor.row, MAX(matrix->rows->len, 1) - 1);
        grid->cursor.column = MIN(grid->cursor.column, MAX(matrix->columns->len, 1) - 1);
    }
    gtk_widget_queue_allocate(GTK_WIDGET(grid));
    gtk_widget_queue_draw(GTK_WIDGET(grid));
}

bool weight_grid_locate(MienWeightGrid *grid, const char *trait, const char *from,
                        graphene_point_t *point)
{
    GridCell cell = {0, 0};
    bool is_found = find_cell(grid, trait, from, &cell);
    GdkRectangle box = weight_grid_cell(grid, cell);
    *point =
        GRAPHENE_POINT_INIT((float)(box.x + box.width / 2.0), (float)(box.y + box.height / 2.0));
    return is_found;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    weight_grid_paint(MIEN_WEIGHT_GRID(widget), cr);
    cairo_destroy(cr);
    gtk_widget_snapshot_child(widget, MIEN_WEIGHT_GRID(widget)->entry, snapshot);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    MienWeightGrid *grid = MIEN_WEIGHT_GRID(widget);
    weight_grid_measure(grid, width, height);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_POPOVER(child)) {
            gtk_popover_present(GTK_POPOVER(child));
        } else if (gtk_widget_get_visible(child)) {
            GtkRequisition least;
            GdkRectangle box = weight_grid_cell(grid, grid->cursor);
            gtk_widget_get_preferred_size(child, &least, NULL);
            box = (GdkRectangle){box.x, box.y, MAX(box.width, least.width),
                                 MAX(box.height, least.height)};
            gtk_widget_size_allocate(child, &box, -1);
        }
    }
}

static void dispose(GObject *object)
{
    MienWeightGrid *grid = MIEN_WEIGHT_GRID(object);
    g_clear_pointer(&grid->edited[0], g_free);
    g_clear_pointer(&grid->edited[1], g_free);
    g_clear_pointer(&grid->entry, gtk_widget_unparent);
    g_clear_pointer(&grid->matrix, matrix_free);
    g_clear_pointer(&grid->snapshot, snapshot_unref);
    g_clear_object(&grid->across);
    g_clear_object(&grid->down);
    G_OBJECT_CLASS(mien_weight_grid_parent_class)->dispose(object);
}

static void mien_weight_grid_class_init(MienWeightGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "weights");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void on_scrolled(MienWeightGrid *grid)
{
    if (grid->edited[0]) {
        gtk_widget_queue_allocate(GTK_WIDGET(grid));
    }
    gtk_widget_queue_draw(GTK_WIDGET(grid));
}

static gboolean commit_later(void *grid)
{
    MienWeightGrid *self = grid;
    if (self->entry && gtk_widget_get_focus_child(grid) != self->entry) {
        commit(self);
    }
    return G_SOURCE_REMOVE;
}

/* The entry cannot be hidden while GTK is still moving the focus out of it. */
static void on_entry_left(MienWeightGrid *grid)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, commit_later, g_object_ref(grid), g_object_unref);
}

static void mien_weight_grid_init(MienWeightGrid *grid)
{
    grid->across = g_object_ref_sink(gtk_adjustment_new(0, 0, 1, 1, 1, 1));
    grid->down = g_object_ref_sink(gtk_adjustment_new(0, 0, 1, 1, 1, 1));
    grid->cell_width = 1;
    grid->entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 1, "xalign", 0.5, "visible", false, NULL);
    gtk_widget_set_parent(ui_describe(grid->entry, _("Weight in this cell")), GTK_WIDGET(grid));
    g_object_set(grid, "focusable", true, "hexpand", true, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, "has-tooltip", true, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    ui_listen(focus, "leave", G_CALLBACK(on_entry_left), grid);
    gtk_widget_add_controller(grid->entry, focus);
    gtk_event_controller_set_propagation_phase(
        ui_add_controller(grid, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key)),
        GTK_PHASE_CAPTURE);
    ui_add_controller(grid, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_click));
    ui_add_controller(grid, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "scroll", G_CALLBACK(on_scroll));
    ui_listen(grid, "query-tooltip", G_CALLBACK(on_tooltip), grid);
    ui_listen(grid, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), grid);
    ui_listen(grid->across, "value-changed", G_CALLBACK(on_scrolled), grid);
    ui_listen(grid->down, "value-changed", G_CALLBACK(on_scrolled), grid);
}

MienWeightGrid *weight_grid_new(MienSession *session)
{
    MienWeightGrid *grid = g_object_new(mien_weight_grid_get_type(), NULL);
    grid->session = session;
    weight_grid_show(grid, matrix_new(session_project(session), NULL, INPUT_LINK, NULL));
    ui_listen(session, "flush", G_CALLBACK(commit), grid);
    ui_describe(GTK_WIDGET(grid), _("Matrix of weights"));
    return grid;
}

static void show_if_needed(GtkWidget *bar, GtkAdjustment *adjustment)
{
    bool is_needed =
        gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment);
    gtk_widget_set_opacity(bar, is_needed);
}

static GtkWidget *make_bar(GtkOrientation orientation, GtkAdjustment *adjustment)
{
    GtkWidget *bar = gtk_scrollbar_new(orientation, adjustment);
    ui_listen(adjustment, "changed", G_CALLBACK(show_if_needed), bar);
    show_if_needed(bar, adjustment);
    return bar;
}

GtkWidget *weight_grid_with_bars(MienWeightGrid *grid)
{
    return ui_column(0, ui_row(0, grid, make_bar(GTK_ORIENTATION_VERTICAL, grid->down), NULL),
                     make_bar(GTK_ORIENTATION_HORIZONTAL, grid->across), NULL);
}
