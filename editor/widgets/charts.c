/* Draws the drift plot, the histogram and the radar with cairo. */
#include "editor/widgets/charts.h"

#include <glib/gi18n.h>
#include <math.h>

static TextStyle small_text(double anchor)
{
    return (TextStyle){11, .anchor = anchor, .colour = ink(INK_DIM)};
}

static char *duration_text(double seconds)
{
    static const struct {
        double size;
        const char *name;
    } units[] = {{86400, "d"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (unit + 1 < G_N_ELEMENTS(units) && seconds < 2 * units[unit].size) {
        unit++;
    }
    double count = seconds / units[unit].size;
    return g_strconcat(number_rounded(count, count < 10).text, " ", units[unit].name, NULL);
}

void draw_drift(GtkWidget *widget, cairo_t *cr, const DriftSeries *series, GdkRGBA colour)
{
    const double left = 36;
    const double top = 8;
    double width = gtk_widget_get_width(widget) - left - 4;
    double height = gtk_widget_get_height(widget) - top - 20;
    double range = fmax(series->max - series->min, 1e-9);
    paint_with(cr, ink(INK_FAINT));
    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, left + 0.5, top + 0.5, width, height);
    cairo_stroke(cr);
    for (int i = 0; i < SERIES_POINTS; i++) {
        cairo_line_to(cr, left + width * i / (SERIES_POINTS - 1),
                      top + height * (series->max - series->values[i]) / range);
    }
    paint_with(cr, colour);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    g_autofree char *half = duration_text(series->seconds / 2);
    g_autofree char *whole = duration_text(series->seconds);
    paint_text(widget, cr, number_rounded(series->max, 2).text, left - 5, top + 3, small_text(1));
    paint_text(widget, cr, number_rounded(series->min, 2).text, left - 5, top + height - 3,
               small_text(1));
    paint_text(widget, cr, "0", left, top + height + 11, small_text(0));
    paint_text(widget, cr, half, left + width / 2, top + height + 11, small_text(0.5));
    paint_text(widget, cr, whole, left + width, top + height + 11, small_text(1));
}

void draw_histogram(GtkWidget *widget, cairo_t *cr, const Histogram *histogram, GdkRGBA colour)
{
    const double top = 22;
    double width = gtk_widget_get_width(widget);
    double base = gtk_widget_get_height(widget) - 18;
    guint tallest = 1;
    for (guint i = 0; i < HISTOGRAM_BINS; i++) {
        tallest = MAX(tallest, histogram->bins[i]);
    }
    double pitch = width / HISTOGRAM_BINS;
    paint_with(cr, colour);
    for (guint i = 0; i < HISTOGRAM_BINS; i++) {
        double height = ceil((base - top) * histogram->bins[i] / tallest);
        cairo_rectangle(cr, round(i * pitch), base - height,
                        fmax(round((i + 1) * pitch) - round(i * pitch) - 1, 1), height);
    }
    cairo_fill(cr);
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, 0, base, width, 1);
    cairo_fill(cr);
    paint_text(widget, cr, histogram->title, 0, 9,
               (TextStyle){13, true, 0, (int)width, ink(INK_TEXT)});
    g_autofree char *summary = g_strdup_printf("%s \u00b1 %s", value_text(histogram->mean).text,
                                               value_text(histogram->deviation).text);
    paint_text(widget, cr, number_rounded(histogram->min, 2).text, 0, base + 10, small_text(0));
    paint_text(widget, cr, summary, width / 2, base + 10,
               (TextStyle){11, .anchor = 0.5, .colour = ink(INK_TEXT)});
    paint_text(widget, cr, number_rounded(histogram->max, 2).text, width, base + 10, small_text(1));
}

typedef struct Radar {
    cairo_t *cr;
    double x;
    double y;
    double radius;
    guint spokes;
} Radar;

static double angle_of(const Radar *radar, guint spoke)
{
    return 2 * G_PI * spoke / radar->spokes;
}

static void radar_line_to(const Radar *radar, guint spoke, double fraction)
{
    double reach = radar->radius * fraction;
    cairo_line_to(radar->cr, radar->x + reach * sin(angle_of(radar, spoke)),
                  radar->y - reach * cos(angle_of(radar, spoke)));
}

static void draw_radar_grid(const Radar *radar)
{
    for (int ring = 1; ring <= 4; ring++) {
        cairo_new_sub_path(radar->cr);
        for (guint spoke = 0; spoke <= radar->spokes; spoke++) {
            radar_line_to(radar, spoke, ring / 4.0);
        }
    }
    for (guint spoke = 0; spoke < radar->spokes; spoke++) {
        cairo_move_to(radar->cr, radar->x, radar->y);
        radar_line_to(radar, spoke, 1);
    }
    paint_with(radar->cr, ink(INK_FAINT));
    cairo_set_line_width(radar->cr, 1);
    cairo_stroke(radar->cr);
}

static void draw_shape(const Radar *radar, const GPtrArray *traits, const Draft *draft,
                       GdkRGBA colour)
{
    for (guint spoke = 0; spoke < radar->spokes; spoke++) {
        const Trait *trait = traits->pdata[spoke];
        double fraction =
            (draft_value(draft, trait->named.id) - trait->min) / (trait->max - trait->min);
        radar_line_to(radar, spoke, isfinite(fraction) ? CLAMP(fraction, 0.02, 1) : 0);
    }
    cairo_close_path(radar->cr);
    paint_with(radar->cr, faded(colour, 0.16));
    cairo_fill_preserve(radar->cr);
    paint_with(radar->cr, colour);
    cairo_set_line_width(radar->cr, 2);
    cairo_stroke(radar->cr);
}

void draw_radar(GtkWidget *widget, cairo_t *cr, const GPtrArray *traits, const Draft *const *drafts,
                guint count)
{
    const double label_room = 92;
    double width = gtk_widget_get_width(widget);
    double height = gtk_widget_get_height(widget);
    if (traits->len < 3) {
        paint_text(widget, cr, _("A radar needs three traits or more"), width / 2, height / 2,
                   small_text(0.5));
        return;
    }
    Radar radar = {cr, width / 2, height / 2,
                   fmax(fmin(width / 2 - label_room, height / 2 - 20), 10), traits->len};
    draw_radar_grid(&radar);
    for (guint i = count; i-- > 0;) {
        if (drafts[i]) {
            draw_shape(&radar, traits, drafts[i], series_colour(i));
        }
    }
    for (guint spoke = 0; spoke < radar.spokes; spoke++) {
        double across = sin(angle_of(&radar, spoke));
        double x = radar.x + (radar.radius + 7) * across;
        TextStyle style = small_text(fabs(across) < 0.1 ? 0.5 : across < 0);
        style.size = 10;
        style.room = (int)fmin(across < 0 ? x : width - x, 130) - 2;
        paint_text(widget, cr, trait_title(traits->pdata[spoke]), x,
                   radar.y - (radar.radius + 10) * cos(angle_of(&radar, spoke)), style);
    }
}
