/* The parts of the Playtest page. They meet only through the MienPlaytest. */
#ifndef EDITOR_PLAYTEST_PANELS_H
#define EDITOR_PLAYTEST_PANELS_H

#include "editor/model/play/playtest.h"
#include "editor/widgets/paint.h"

GtkWidget *transport_bar_new(MienPlaytest *playtest);
GtkWidget *event_button_new(MienPlaytest *playtest);
GtkWidget *world_panel_new(MienPlaytest *playtest);
GtkWidget *story_panel_new(MienPlaytest *playtest);
GtkWidget *mind_panel_new(MienPlaytest *playtest);
GtkWidget *mind_list_new(MienPlaytest *playtest);
GtkWidget *why_panel_new(MienPlaytest *playtest);
GtkWidget *trials_panel_new(MienPlaytest *playtest);

/* Gives a panel's widget its state, to be freed with it by `destroy`; and gets that back. */
static inline GtkWidget *panel_attach(GtkWidget *widget, void *state, GDestroyNotify destroy)
{
    g_object_set_data_full(G_OBJECT(widget), "panel", state, destroy);
    return widget;
}

static inline void *panel_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "panel");
}

/* Lists `first`, then every player, and picks `wanted`. A player's position is its number. */
void list_entities(GtkWidget *picker, const TraceMetadata *metadata, const char *first,
                   int64_t wanted);

/* gauges.c: drawing a trait. */

/* Where the parts of a row are, for a list of some width. */
typedef struct GaugeColumns {
    double plot;
    double track;
    double track_end;
    double value_end;
} GaugeColumns;

GaugeColumns gauge_columns(GtkWidget *canvas);

/* With the origin halfway down the row. */
void draw_gauge(GtkWidget *canvas, cairo_t *cr, const Gauge *gauge, double value, bool can_move);

/* Fills the canvas. */
void draw_history(GtkWidget *canvas, cairo_t *cr, const EntitySnapshot *snapshot,
                  const Gauge *gauge);

#endif
