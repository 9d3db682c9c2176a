/* Keeps the grid up to date with the project, and scrolls it. */
#include "compiler/source/text.h"
#include "editor/characters/grid/private.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SLICE_MICROSECONDS = 12000 };

G_DEFINE_FINAL_TYPE(MienGridView, mien_grid_view, GTK_TYPE_WIDGET)

Grid *grid_view_grid(MienGridView *self)
{
    return self->grid;
}

static void fit_scroll(GtkAdjustment *scroll, double length, double page)
{
    gtk_adjustment_configure(scroll, gtk_adjustment_get_value(scroll), 0, fmax(length, page),
                             CELL_HEIGHT, page, fmax(page, 0));
}

static void fit_scrolls(MienGridView *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    const Grid *grid = self->grid;
    fit_scroll(self->across, column_left(self, grid->columns->len) - column_left(self, 1),
               width - column_width(self, 0));
    fit_scroll(self->down, (double)grid->rows->len * CELL_HEIGHT, height - HEADER_HEIGHT);
}

static void size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    MienGridView *self = MIEN_GRID_VIEW(widget);
    const Grid *grid = self->grid;
    fit_scrolls(self);
    if (gtk_widget_get_visible(self->entry)) {
        GtkRequisition least;
        gtk_widget_get_preferred_size(self->entry, &least, NULL);
        GtkAllocation box = {(int)column_left(self, grid->cursor.column),
                             (int)cell_top(self, grid->cursor.row),
                             MAX(column_width(self, grid->cursor.column), least.width),
                             MAX(CELL_HEIGHT, least.height)};
        gtk_widget_size_allocate(self->entry, &box, -1);
    }
    if (self->menu) {
        gtk_popover_present(GTK_POPOVER(self->menu));
    }
}

static void tell_of_change(MienGridView *self)
{
    fit_scrolls(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "changed");
}

static gboolean go_on_arranging(void *data)
{
    MienGridView *self = data;
    if (!grid_arrange(self->grid, SLICE_MICROSECONDS)) {
        return G_SOURCE_CONTINUE;
    }
    self->arranger = 0;
    tell_of_change(self);
    return G_SOURCE_REMOVE;
}

void grid_view_refresh(MienGridView *self)
{
    if (!self->arranger && !grid_arrange(self->grid, SLICE_MICROSECONDS)) {
        self->arranger = g_idle_add(go_on_arranging, self);
    }
    tell_of_change(self);
}

void grid_view_reveal(MienGridView *self, GridPlace place)
{
    double left = column_left(self, place.column) - column_left(self, 1);
    fit_scrolls(self);
    if (place.column > 0) {
        gtk_adjustment_clamp_page(self->across, left, left + column_width(self, place.column));
    }
    gtk_adjustment_clamp_page(self->down, (double)place.row * CELL_HEIGHT,
                              (place.row + 1.0) * CELL_HEIGHT);
}

static void tell_screen_reader(MienGridView *self, GridRow *row)
{
    guint column = self->grid->cursor.column;
    g_autofree char *cell = grid_text(self->grid, row, column);
    g_autofree char *text = g_strjoin(", ", named_title(&row->character->named),
                                      column_title(grid_column(self->grid, column)), cell, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

void grid_view_pick(MienGridView *self, GridPlace place, GridPick how)
{
    grid_view_take_typed(self);
    grid_pick(self->grid, place, how);
    grid_view_reveal(self, self->grid->cursor);
    tell_of_change(self);
    GridRow *row = grid_row(self->grid, self->grid->cursor.row);
    if (row) {
        tell_screen_reader(self, row);
    }
    if (row && how == PICK_ONLY) {
        session_select(self->session, (Address){ELEMENT_CHARACTER, .id = row->character->named.id});
    }
}

void grid_view_show_column(MienGridView *self, guint column)
{
    grid_view_take_typed(self);
    self->grid->cursor.column = self->grid->anchor.column = column;
    grid_view_reveal(self, self->grid->cursor);
    tell_of_change(self);
}

static guint find_row(const Grid *grid, const char *id)
{
    guint index = 0;
    while (grid_row(grid, index) && !same_id(grid_row(grid, index)->character->named.id, id)) {
        index++;
    }
    return index;
}

bool grid_view_locate(MienGridView *self, const char *character, const char *column,
                      graphene_point_t *point)
{
    const Grid *grid = self->grid;
    GridPlace place = {character ? find_row(grid, character) : 0, 0};
    while (place.column < grid->columns->len &&
           !same_id(column_id(grid_column(grid, place.column)), column)) {
        place.column++;
    }
    if (place.column == grid->columns->len || (character && !grid_row(grid, place.row))) {
        return false;
    }
    grid_view_reveal(self, place);
    double y = character ? cell_top(self, place.row) + CELL_HEIGHT / 2.0 : HEADER_HEIGHT / 2.0;
    double x = column_left(self, place.column) + column_width(self, place.column) / 2.0;
    *point = GRAPHENE_POINT_INIT((float)x, (float)y);
    return true;
}

/* The cursor goes to a character that was picked elsewhere, or has just been added. */
static void follow_project(MienGridView *self)
{
    Grid *grid = self->grid;
    Snapshot *latest = session_latest(self->session);
    if (!latest || !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    if (latest != grid->snapshot) {
        grid_update(grid, latest, session_good(self->session));
    }
    const char *picked = session_selected(self->session, SLOT_CHARACTER).id;
    if (update_string(&self->followed, picked) && picked) {
        guint row = find_row(grid, picked);
        if (grid_row(grid, row) && row != grid->cursor.row) {
            grid_view_pick(self, (GridPlace){row, grid->cursor.column}, PICK_ONLY);
        }
    }
    grid_view_refresh(self);
}

static void dispose(GObject *object)
{
    MienGridView *self = MIEN_GRID_VIEW(object);
    g_clear_handle_id(&self->arranger, g_source_remove);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_pointer(&self->entry, gtk_widget_unparent);
    G_OBJECT_CLASS(mien_grid_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    MienGridView *self = MIEN_GRID_VIEW(object);
    grid_free(self->grid);
    g_object_unref(self->across);
    g_object_unref(self->down);
    g_free(self->offered);
    g_free(self->followed);
    G_OBJECT_CLASS(mien_grid_view_parent_class)->finalize(object);
}

static void mien_grid_view_class_init(MienGridViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = grid_view_snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
    grid_view_install_commands(widget_class);
    g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("compare", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void mien_grid_view_init(MienGridView *self)
{
    self->grid = grid_new();
    self->across = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 1, 1, 0));
    self->down = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 1, 1, 0));
    g_object_set(self, "focusable", true, "hexpand", true, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, NULL);
    grid_view_make_entry(self);
    grid_view_add_input(self);
    ui_listen(self->across, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self);
    ui_listen(self->down, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self);
    ui_listen(self->across, "value-changed", G_CALLBACK(grid_view_take_typed), self);
    ui_listen(self->down, "value-changed", G_CALLBACK(grid_view_take_typed), self);
    ui_listen(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), self);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_project), NULL);
}

MienGridView *grid_view_new(MienSession *session)
{
    MienGridView *self = g_object_new(mien_grid_view_get_type(), NULL);
    self->session = session;
    ui_describe(GTK_WIDGET(self), _("Grid of characters"));
    ui_listen(session, "compiled", G_CALLBACK(follow_project), self);
    ui_listen(session, "selected", G_CALLBACK(follow_project), self);
    ui_listen(session, "flush", G_CALLBACK(grid_view_take_typed), self);
    return self;
}

GtkWidget *grid_view_with_bars(MienGridView *self)
{
    GtkGrid *box = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(box, GTK_WIDGET(self), 0, 0, 1, 1);
    gtk_grid_attach(box, ui_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->down), 1, 0, 1, 1);
    gtk_grid_attach(box, ui_scrollbar_new(GTK_ORIENTATION_HORIZONTAL, self->across), 0, 1, 1, 1);
    gtk_widget_add_css_class(GTK_WIDGET(box), "view");
    return GTK_WIDGET(box);
}
