/* Draws the grid's headings, and the cells that are in view. */
#include "editor/characters/grid/private.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/face/face.h"

#include <math.h>

enum { PADDING = 8, FACE_RADIUS = 11 };

int column_width(const MienGridView *self, guint index)
{
    static const int widths[LABEL_COLUMNS + 1] = {
        [COLUMN_ID] = 150,   [COLUMN_NAME] = 140,      [COLUMN_LIKE] = 90,
        [COLUMN_TAGS] = 120, [COLUMN_BIOGRAPHY] = 320, [LABEL_COLUMNS] = 124};
    return widths[grid_column(self->grid, index).label];
}

double column_left(const MienGridView *self, guint column)
{
    double left = column > 0 ? -round(gtk_adjustment_get_value(self->across)) : 0;
    for (guint i = 0; i < column; i++) {
        left += column_width(self, i);
    }
    return left;
}

double cell_top(const MienGridView *self, guint row)
{
    return HEADER_HEIGHT + (double)row * CELL_HEIGHT - round(gtk_adjustment_get_value(self->down));
}

static void fill(cairo_t *cr, GdkRGBA colour, double x, double y, double width, double height)
{
    paint_with(cr, colour);
    cairo_rectangle(cr, x, y, width, height);
    cairo_fill(cr);
}

/* A value that the character sets is bold. One that follows from others, or is inherited, is dim.
 */
static void draw_value(MienGridView *self, cairo_t *cr, GridRow *row, guint column, double left,
                       double middle)
{
    const Trait *trait = grid_column(self->grid, column).trait;
    double value = grid_value(self->grid, row, column);
    if (isnan(value)) {
        return;
    }
    int room = column_width(self, column) - 2 * PADDING;
    bool is_set = own_set(row->character, trait) != NULL;
    const char *name = value_name(trait, value);
    NumberText number = trait_value_text(trait, value);
    if (!name && trait_is_bounded(trait)) {
        double track = room - 44;
        double zero = track * trait_fraction(trait, 0);
        double end = track * trait_fraction(trait, value);
        fill(cr, faded(ink(INK_FAINT), 0.7), left + PADDING, middle - 1, track, 2);
        fill(cr, faded(model_colour(trait->model), is_set ? 0.9 : 0.4),
             round(left + PADDING + fmin(zero, end)), middle - 4, round(fabs(end - zero)), 8);
    }
    paint_text(GTK_WIDGET(self), cr, name ? name : number.text, left + PADDING + room, middle,
               (TextStyle){13, is_set, 1, name ? room : 0, ink(is_set ? INK_TEXT : INK_DIM)});
}

static void draw_cell(MienGridView *self, cairo_t *cr, GridRow *row, guint index, double left,
                      double middle)
{
    if (grid_column(self->grid, index).trait) {
        draw_value(self, cr, row, index, left, middle);
        return;
    }
    g_autofree char *text = grid_text(self->grid, row, index);
    int indent = PADDING + (index == 0 ? 2 * FACE_RADIUS + 6 : 0);
    if (index == 0) {
        paint_portrait(cr, row->character, grid_pose(self->grid, row), left + PADDING + FACE_RADIUS,
                       middle, FACE_RADIUS);
    }
    paint_text(GTK_WIDGET(self), cr, text, left + indent, middle,
               (TextStyle){13, false, 0, column_width(self, index) - indent - 4, ink(INK_TEXT)});
}

static void draw_heading(MienGridView *self, cairo_t *cr, guint index, double left)
{
    GtkWidget *widget = GTK_WIDGET(self);
    Column column = grid_column(self->grid, index);
    int width = column_width(self, index);
    int room = width - PADDING - 2;
    fill(cr, blend(ink(INK_PAPER), ink(INK_FAINT), 0.3), left, 0, width, HEADER_HEIGHT);
    fill(cr, column.trait ? model_colour(column.trait->model) : ink(INK_FAINT), left,
         HEADER_HEIGHT - 2, width, 2);
    if (column.trait) {
        paint_text(widget, cr, named_title(&column.trait->model->named), left + PADDING, 12,
                   (TextStyle){10, false, 0, room - 2 * REMOVE_WIDTH + 8, ink(INK_DIM)});
    }
    paint_text(widget, cr, column_title(column), left + PADDING, 27,
               (TextStyle){12, true, 0, room, ink(INK_TEXT)});
    if (g_strcmp0(self->grid->sorted_by, column_id(column)) == 0) {
        double x = left + width - REMOVE_WIDTH - 6;
        double way = self->grid->descending ? 3 : -3;
        cairo_move_to(cr, x - 5, 12 - way);
        cairo_line_to(cr, x + 5, 12 - way);
        cairo_line_to(cr, x, 12 + way);
        paint_with(cr, ink(INK_ACCENT));
        cairo_fill(cr);
    }
    if (index > 0 && index == self->hovered) {
        paint_text(widget, cr, "\u00d7", left + width - REMOVE_WIDTH / 2.0, 11,
                   (TextStyle){16, .anchor = 0.5, .colour = ink(INK_DIM)});
    }
}

static void draw_column(MienGridView *self, cairo_t *cr, guint index, double left, int height)
{
    Grid *grid = self->grid;
    int width = column_width(self, index);
    guint first = 0;
    guint last = 0;
    grid_selected_columns(grid, &first, &last);
    fill(cr, ink(INK_PAPER), left, 0, width, height);
    for (guint r = (guint)(gtk_adjustment_get_value(self->down) / CELL_HEIGHT);
         grid_row(grid, r) && cell_top(self, r) < height; r++) {
        GridRow *row = grid_row(grid, r);
        double top = cell_top(self, r);
        if (row->is_selected) {
            fill(cr, faded(ink(INK_ACCENT), index >= first && index <= last ? 0.2 : 0.06), left,
                 top, width, CELL_HEIGHT);
        }
        fill(cr, faded(ink(INK_FAINT), 0.5), left, top + CELL_HEIGHT - 1, width, 1);
        draw_cell(self, cr, row, index, left, top + CELL_HEIGHT / 2.0);
        if (r == grid->cursor.row && index == grid->cursor.column) {
            paint_with(cr, ink(gtk_widget_has_focus(GTK_WIDGET(self)) ? INK_ACCENT : INK_DIM));
            cairo_set_line_width(cr, 2);
            cairo_rectangle(cr, left + 1, top + 1, width - 3, CELL_HEIGHT - 3);
            cairo_stroke(cr);
        }
    }
    draw_heading(self, cr, index, left);
    fill(cr, faded(ink(INK_FAINT), index == 0 ? 1 : 0.5), left + width - 1, 0, 1,
         fmin(cell_top(self, grid->rows->len), height));
}

void grid_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MienGridView *self = MIEN_GRID_VIEW(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    double left = column_left(self, 1);
    for (guint i = 1; i < self->grid->columns->len && left < width; i++) {
        if (left + column_width(self, i) > column_width(self, 0)) {
            draw_column(self, cr, i, left, height);
        }
        left += column_width(self, i);
    }
    draw_column(self, cr, 0, 0, height);
    cairo_destroy(cr);
    gtk_widget_snapshot_child(widget, self->entry, snapshot);
}
