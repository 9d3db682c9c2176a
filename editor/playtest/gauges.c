/* Draws a trait's value as a gauge, and its history as a plot. */
#include "editor/playtest/panels.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MARGIN = 12, VALUE_WIDTH = 46, GAP = 10, LEAST_ROOM = 30 };

GaugeColumns gauge_columns(GtkWidget *canvas)
{
    double width = gtk_widget_get_width(canvas);
    return (GaugeColumns){round(width * 0.4), round(width * 0.6), width - VALUE_WIDTH - 4,
                          width - 6};
}

static double part_of(const Gauge *gauge, double value)
{
    return CLAMP((value - gauge->min) / (gauge->max - gauge->min), 0, 1);
}

void stroke_history(cairo_t *cr, const Gauge *gauge, cairo_rectangle_t box)
{
    for (int i = 0; i < HISTORY_POINTS; i++) {
        const float *at = &gauge->history[i];
        bool is_level = i > 0 && i + 1 < HISTORY_POINTS && at[-1] == *at && *at == at[1];
        if (!isnan(*at) && !is_level) {
            cairo_line_to(cr, box.x + box.width * i / (HISTORY_POINTS - 1),
                          box.y + box.height * (1 - part_of(gauge, *at)));
        }
    }
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(cr);
}

void draw_gauge(GtkWidget *canvas, cairo_t *cr, const Gauge *gauge, double value,
                const char *value_name, bool can_move, bool shows_model)
{
    GaugeColumns at = gauge_columns(canvas);
    int room = MAX((int)at.plot - MARGIN - 14, 1);
    double taken = paint_text(canvas, cr, gauge->title, MARGIN + 8, 0,
                              (TextStyle){13, .room = room, .colour = ink(INK_TEXT)});
    g_autofree char *model = g_strndup(gauge->trait, strcspn(gauge->trait, "."));
    if (shows_model && room - taken > LEAST_ROOM) {
        paint_text(canvas, cr, model, MARGIN + 13 + taken, 1,
                   (TextStyle){10, .room = room - (int)taken - 5, .colour = ink(INK_DIM)});
    }
    if (gauge->has_moved) {
        Gauge fitted = *gauge;
        gauge_fit(&fitted);
        paint_with(cr, ink(INK_ACCENT));
        cairo_set_line_width(cr, 1.2);
        stroke_history(cr, &fitted, (cairo_rectangle_t){at.plot, -9, at.track - at.plot - GAP, 18});
    }
    if (value_name) {
        paint_text(canvas, cr, value_name, at.value_end, 0,
                   (TextStyle){12, true, 1, (int)(at.value_end - at.track), ink(INK_TEXT)});
        return;
    }
    double length = at.track_end - at.track;
    double x = at.track + length * part_of(gauge, value);
    double zero = at.track + length * part_of(gauge, 0);
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, at.track, -2, length, 4);
    cairo_fill(cr);
    paint_with(cr, ink(can_move ? INK_ACCENT : INK_DIM));
    cairo_rectangle(cr, fmin(x, zero), -2, fabs(x - zero), 4);
    cairo_fill(cr);
    if (can_move) {
        path_circle(cr, x, 0, 5.5);
        cairo_fill(cr);
    }
    paint_text(canvas, cr, value_text(value).text, at.value_end, 0,
               (TextStyle){12, .anchor = 1, .colour = ink(INK_TEXT)});
}

/* Named values are written along their levels. Any other trait has its range and its poles. */
static void draw_scale(GtkWidget *canvas, cairo_t *cr, const TraceMetadata *metadata,
                       const Gauge *gauge, cairo_rectangle_t box)
{
    const double line = 14;
    TextStyle number = {11, .anchor = 1, .colour = ink(INK_DIM)};
    TextStyle word = {11, false, 0, (int)box.width / 2, ink(INK_DIM)};
    if (!metadata_value_name(metadata, gauge->trait, 0)) {
        paint_text(canvas, cr, value_text(gauge->max).text, box.x - 5, box.y + 4, number);
        paint_text(canvas, cr, value_text(gauge->min).text, box.x - 5, box.y + box.height - 4,
                   number);
        paint_text(canvas, cr, gauge->high, box.x + 6, box.y + 10, word);
        paint_text(canvas, cr, gauge->low, box.x + 6, box.y + box.height - 10, word);
        return;
    }
    double last = INFINITY;
    for (int i = 0; metadata_value_name(metadata, gauge->trait, i); i++) {
        double y = fmax(box.y + box.height * (1 - part_of(gauge, i)) - 9, box.y + 9);
        if (last - y >= line) {
            paint_text(canvas, cr, metadata_value_name(metadata, gauge->trait, i), box.x + 6, y,
                       word);
            last = y;
        }
    }
}

void draw_plot_frame(GtkWidget *canvas, cairo_t *cr, const PlayView *view, const Gauge *gauge,
                     cairo_rectangle_t box)
{
    Span span = view->state.span;
    TextStyle small = {11, .anchor = 1, .colour = ink(INK_DIM)};
    draw_scale(canvas, cr, view->metadata, gauge, box);
    paint_text(canvas, cr, clock_text(span.to).text, box.x + box.width, box.y + box.height + 10,
               small);
    small.anchor = 0;
    paint_text(canvas, cr, clock_text(span.from).text, box.x, box.y + box.height + 10, small);
    cairo_set_line_width(cr, 1);
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_move_to(cr, box.x, box.y + round(box.height * (1 - part_of(gauge, 0))));
    cairo_rel_line_to(cr, box.width, 0);
    cairo_stroke(cr);
    if (view->state.time < span.to) {
        double part = (double)(view->state.time - span.from) / (double)MAX(span.to - span.from, 1);
        paint_with(cr, ink(INK_DIM));
        cairo_rectangle(cr, round(box.x + box.width * part), box.y, 1, box.height);
        cairo_fill(cr);
    }
}

void draw_history(GtkWidget *canvas, cairo_t *cr, const PlayView *view, const Gauge *gauge)
{
    int width = gtk_widget_get_width(canvas);
    cairo_rectangle_t box = {44.5, 26.5, width - 44 - MARGIN, gtk_widget_get_height(canvas) - 46};
    const char *other = metadata_name(view->metadata, gauge->other);
    g_autofree char *title =
        other ? g_strdup_printf(_("%s toward %s"), gauge->title, other) : g_strdup(gauge->title);
    Gauge fitted = *gauge;
    gauge_fit(&fitted);
    paint_text(canvas, cr, title, MARGIN, 13,
               (TextStyle){12, true, 0, width - 2 * MARGIN, ink(INK_TEXT)});
    draw_plot_frame(canvas, cr, view, &fitted, box);
    paint_with(cr, ink(INK_ACCENT));
    cairo_set_line_width(cr, 2);
    stroke_history(cr, &fitted, box);
}
