/* The panels of the Playtest page, which communicate only through the MienPlaytest. */
#ifndef EDITOR_PLAYTEST_PANELS_H
#define EDITOR_PLAYTEST_PANELS_H

#include "editor/model/play/playtest.h"
#include "editor/widgets/paint.h"

GtkWidget *transport_bar_new(MienPlaytest *playtest);
GtkWidget *game_bar_new(MienPlaytest *playtest);
GtkWidget *event_button_new(MienPlaytest *playtest);
GtkWidget *world_panel_new(MienPlaytest *playtest);
GtkWidget *story_panel_new(MienPlaytest *playtest);
GtkWidget *mind_panel_new(MienPlaytest *playtest);
GtkWidget *mind_list_new(MienPlaytest *playtest);
GtkWidget *why_panel_new(MienPlaytest *playtest);
GtkWidget *plot_panel_new(MienPlaytest *playtest);
GtkWidget *tune_panel_new(MienPlaytest *playtest);
GtkWidget *trials_panel_new(MienPlaytest *playtest);

/* Attaches a panel's state to its widget, for panel_of. `destroy` frees it with the widget. */
static inline GtkWidget *panel_attach(GtkWidget *widget, void *state, GDestroyNotify destroy)
{
    g_object_set_data_full(G_OBJECT(widget), "panel", state, destroy);
    return widget;
}

static inline void *panel_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "panel");
}

/* Fills a picker with `first` and then every entity, so that an entity's position is its number,
 * and picks `wanted`. */
void list_entities(GtkWidget *picker, const TraceMetadata *metadata, const char *first,
                   int64_t wanted);

/* gauges.c */

/* The x coordinates of the parts of a gauge's row. */
typedef struct GaugeColumns {
    double plot;
    double track;
    double track_end;
    double value_end;
} GaugeColumns;

GaugeColumns gauge_columns(GtkWidget *canvas);

/* The origin must be at the left of the row, halfway down. `value_name` may be null. */
void draw_gauge(GtkWidget *canvas, cairo_t *cr, const Gauge *gauge, double value,
                const char *value_name, bool can_move, bool shows_model);

/* These draw the axes for the gauge's range, with a line at the moment shown, and the gauge's
 * history. */
void draw_plot_frame(GtkWidget *canvas, cairo_t *cr, const PlayView *view, const Gauge *gauge,
                     cairo_rectangle_t box);
void stroke_history(cairo_t *cr, const Gauge *gauge, cairo_rectangle_t box);

/* Plots the gauge's history over the whole canvas. */
void draw_history(GtkWidget *canvas, cairo_t *cr, const PlayView *view, const Gauge *gauge);

#endif
