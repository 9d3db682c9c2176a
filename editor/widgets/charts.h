/* Drawing charts. Each fills the widget that it is given. */
#ifndef EDITOR_WIDGETS_CHARTS_H
#define EDITOR_WIDGETS_CHARTS_H

#include "editor/model/sample.h"
#include "editor/widgets/paint.h"

void draw_drift(GtkWidget *widget, cairo_t *cr, const DriftSeries *series, GdkRGBA colour);

void draw_histogram(GtkWidget *widget, cairo_t *cr, const Histogram *histogram, GdkRGBA colour);

/* A spoke for each of `traits`, from its min in the middle to its max. `drafts` may hold nulls, and
 * number n is in series_colour(n). */
void draw_radar(GtkWidget *widget, cairo_t *cr, const GPtrArray *traits, const Draft *const *drafts,
                guint count);

#endif
