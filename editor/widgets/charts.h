/* Charts that fill the widget that they are given. */
#ifndef EDITOR_WIDGETS_CHARTS_H
#define EDITOR_WIDGETS_CHARTS_H

#include "editor/model/sample.h"
#include "editor/widgets/paint.h"

void draw_drift(GtkWidget *widget, cairo_t *cr, const DriftSeries *series, GdkRGBA colour);

void draw_histogram(GtkWidget *widget, cairo_t *cr, const Histogram *histogram, GdkRGBA colour);

/* Draws a spoke for each trait, from its min in the middle to its max. `drafts` may contain nulls.
 * Draft n is drawn in series_colour(n). */
void draw_radar(GtkWidget *widget, cairo_t *cr, const GPtrArray *traits, const Draft *const *drafts,
                guint count);

#endif
