/* Sizes and draws the headings and the cells that are in view. */
#include "editor/traits/weight_grid_private.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>
#include <math.h>

enum { LEAST_CELL_WIDTH = 52, ROOMY_CELL_WIDTH = 72, MOST_TITLE_WIDTH = 240, MARGIN = 16 };

/* Only this many titles are measured. A longer one among the rest is ellipsized. */
enum { MOST_MEASURED = 150 };

#define SLANT (G_PI / 4)

static TextStyle title_style(bool is_current, double anchor, int room)
{
    return (TextStyle){13, false, anchor, room, ink(is_current ? INK_ACCENT : INK_TEXT)};
}

static const char *row_title(const MatrixRow *row)
{
    return row->trait ? trait_title(row->trait) : _("Its own part");
}

static int widen(MienWeightGrid *grid, int width, const char *text, bool bold)
{
    double needed = measure_text(GTK_WIDGET(grid), text, (TextStyle){13, .bold = bold});
    return MAX(width, MIN((int)needed + 1, MOST_TITLE_WIDTH));
}

void weight_grid_measure(MienWeightGrid *grid, int width, int height)
{
    const WeightMatrix *matrix = grid->matrix;
    int columns = (int)matrix->columns->len;
    int row_titles = 0;
    int titles = 0;
    grid->model_width = 0;
    for (guint i = 0; i < MIN(matrix->rows->len, MOST_MEASURED); i++) {
        const MatrixRow *row = matrix_row(matrix, i);
        row_titles = widen(grid, row_titles, row_title(row), false);
        grid->model_width = widen(grid, grid->model_width, named_title(&row->model->named), true);
    }
    for (int i = 0; i < MIN(columns, MOST_MEASURED); i++) {
        titles = widen(grid, titles, trait_title(matrix_column(matrix, (guint)i)->trait), false);
    }
    grid->left = grid->model_width + row_titles + 3 * MARGIN;
    int room = (width - grid->left - MARGIN) / MAX(columns, 1);
    grid->slants = titles + MARGIN > MAX(room, LEAST_CELL_WIDTH);
    int overhang = grid->slants ? (int)(titles * cos(SLANT)) : MARGIN;
    room = (width - grid->left - overhang) / MAX(columns, 1);
    grid->cell_width = grid->slants ? CLAMP(room, LEAST_CELL_WIDTH, ROOMY_CELL_WIDTH)
                                    : MAX(titles + MARGIN, MIN(room, ROOMY_CELL_WIDTH));
    grid->top = grid->slants ? (int)(titles * sin(SLANT)) + 2 * MARGIN : CELL_HEIGHT + MARGIN;
    double sizes[] = {columns * grid->cell_width + overhang,
                      matrix->rows->len * CELL_HEIGHT + MARGIN};
    double pages[] = {MAX(width - grid->left, 1), MAX(height - grid->top, 1)};
    GtkAdjustment *adjustments[] = {grid->across, grid->down};
    for (size_t i = 0; i < G_N_ELEMENTS(adjustments); i++) {
        gtk_adjustment_configure(adjustments[i], gtk_adjustment_get_value(adjustments[i]), 0,
                                 fmax(sizes[i], pages[i]), CELL_HEIGHT, pages[i], pages[i]);
    }
}

GdkRectangle weight_grid_cell(const MienWeightGrid *grid, GridCell cell)
{
    return (GdkRectangle){grid->left + (int)cell.column * grid->cell_width -
                              (int)gtk_adjustment_get_value(grid->across),
                          grid->top + (int)cell.row * CELL_HEIGHT -
                              (int)gtk_adjustment_get_value(grid->down),
                          grid->cell_width, CELL_HEIGHT};
}

/* The stronger a weight is, the deeper its colour. */
static void draw_cell(MienWeightGrid *grid, cairo_t *cr, GridCell cell)
{
    const Trait *from = matrix_source(grid->matrix, cell.row, cell.column);
    const Input *input = matrix_input(grid->matrix, cell.row, cell.column);
    GdkRectangle box = weight_grid_cell(grid, cell);
    bool is_in_line = cell.row == grid->cursor.row || cell.column == grid->cursor.column;
    GdkRGBA fill = blend(ink(INK_PAPER), ink(INK_FAINT), is_in_line ? 0.5 : 0.25);
    if (input) {
        fill =
            blend(ink(INK_PAPER), input->weight < 0 ? ink(INK_NEGATIVE) : model_colour(from->model),
                  0.12 + 0.45 * fabs(input->share));
    }
    paint_with(cr, from ? fill : ink(INK_PAPER));
    cairo_rectangle(cr, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    cairo_fill(cr);
    if (input) {
        paint_text(GTK_WIDGET(grid), cr, input_weight_text(input).text, box.x + box.width / 2.0,
                   box.y + box.height / 2.0,
                   (TextStyle){13, input->is_override, 0.5, box.width - 4, ink(INK_TEXT)});
    }
    if (input && input->is_override) {
        paint_with(cr, ink(INK_ACCENT));
        cairo_move_to(cr, box.x + box.width - 1, box.y + 1);
        cairo_rel_line_to(cr, -8, 0);
        cairo_rel_line_to(cr, 8, 8);
        cairo_fill(cr);
    }
}

static void draw_row_title(MienWeightGrid *grid, cairo_t *cr, guint index, bool is_first)
{
    const MatrixRow *row = matrix_row(grid->matrix, index);
    GtkWidget *widget = GTK_WIDGET(grid);
    double top = weight_grid_cell(grid, (GridCell){index, 0}).y;
    double y = top + CELL_HEIGHT / 2.0;
    GdkRGBA colour = model_colour(row->model);
    if (is_first || row[-1].model != row->model) {
        paint_text(widget, cr, named_title(&row->model->named), MARGIN, y,
                   (TextStyle){13, true, 0, grid->model_width, colour});
    }
    paint_text(
        widget, cr, row_title(row), grid->left - 14, y,
        title_style(index == grid->cursor.row, 1, grid->left - grid->model_width - 3 * MARGIN));
    paint_with(cr, colour);
    cairo_rectangle(cr, grid->left - 6, top, 3, CELL_HEIGHT);
    cairo_fill(cr);
}

static void draw_column_title(MienWeightGrid *grid, cairo_t *cr, guint index)
{
    const Trait *trait = matrix_column(grid->matrix, index)->trait;
    double x = weight_grid_cell(grid, (GridCell){0, index}).x;
    paint_with(cr, model_colour(trait->model));
    cairo_rectangle(cr, x, grid->top - 6, grid->cell_width, 3);
    cairo_fill(cr);
    cairo_save(cr);
    cairo_translate(cr, x + grid->cell_width / 2.0 - (grid->slants ? 6 : 0),
                    grid->top - (grid->slants ? 14 : 20));
    cairo_rotate(cr, grid->slants ? -SLANT : 0);
    paint_text(GTK_WIDGET(grid), cr, trait_title(trait), 0, 0,
               title_style(index == grid->cursor.column, grid->slants ? 0 : 0.5,
                           grid->slants ? MOST_TITLE_WIDTH : grid->cell_width));
    cairo_restore(cr);
}

static void clip_to(cairo_t *cr, int x, int y, int width, int height)
{
    cairo_restore(cr);
    cairo_save(cr);
    cairo_rectangle(cr, x, y, width, height);
    cairo_clip(cr);
}

void weight_grid_paint(MienWeightGrid *grid, cairo_t *cr)
{
    int width = gtk_widget_get_width(GTK_WIDGET(grid));
    int height = gtk_widget_get_height(GTK_WIDGET(grid));
    GridCell first = {(guint)gtk_adjustment_get_value(grid->down) / CELL_HEIGHT,
                      (guint)gtk_adjustment_get_value(grid->across) / (guint)grid->cell_width};
    GridCell end = {
        MIN(first.row + (guint)height / CELL_HEIGHT + 1, grid->matrix->rows->len),
        MIN(first.column + (guint)(width / grid->cell_width) + 1, grid->matrix->columns->len)};
    cairo_save(cr);
    clip_to(cr, 0, grid->top, grid->left, height);
    for (guint row = first.row; row < end.row; row++) {
        draw_row_title(grid, cr, row, row == first.row);
    }
    clip_to(cr, grid->left, 0, width, grid->top);
    for (guint column = first.column; column < end.column; column++) {
        draw_column_title(grid, cr, column);
    }
    clip_to(cr, grid->left, grid->top, width, height);
    for (GridCell cell = first; cell.row < end.row; cell.row++) {
        for (cell.column = first.column; cell.column < end.column; cell.column++) {
            draw_cell(grid, cr, cell);
        }
    }
    if (gtk_widget_is_focus(GTK_WIDGET(grid))) {
        GdkRectangle box = weight_grid_cell(grid, grid->cursor);
        paint_with(cr, ink(INK_ACCENT));
        cairo_rectangle(cr, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}
