/* Reads the lines of a plot from a trace. */
#include "editor/model/play/plot.h"

#include <math.h>

#define WIDEST_PLOT 500

static void widen(double *min, double *max, const Gauge *gauge)
{
    for (int i = 0; i < HISTORY_POINTS; i++) {
        *min = fmin(*min, gauge->history[i]);
        *max = fmax(*max, gauge->history[i]);
    }
}

void gauge_fit(Gauge *gauge)
{
    if (gauge->max - gauge->min > WIDEST_PLOT) {
        gauge->min = 0;
        gauge->max = 1;
        widen(&gauge->min, &gauge->max, gauge);
    }
}

const Gauge *liveliest_gauge(const GPtrArray *gauges, const TraceMetadata *metadata)
{
    const Gauge *best = NULL;
    double most = 0;
    FOR_EACH (const Gauge, gauge, gauges) {
        double min = INFINITY;
        double max = -INFINITY;
        if (gauge->has_moved) {
            widen(&min, &max, gauge);
        }
        bool is_plain = !gauge->is_formula && !metadata_value_name(metadata, gauge->trait, 0);
        double rank = (max - min) / (gauge->max - gauge->min) + is_plain;
        best = rank > most ? gauge : best;
        most = fmax(rank, most);
    }
    return best;
}

static void find_range(Plot *plot, const Measure *measure)
{
    bool is_bounded = measure->min < measure->max && measure->max - measure->min <= WIDEST_PLOT;
    plot->min = is_bounded ? measure->min : 0;
    plot->max = is_bounded ? measure->max : 1;
    for (guint line = 0; !is_bounded && line < plot->count; line++) {
        widen(&plot->min, &plot->max, &plot->lines[line].gauge);
    }
}

Plot *plot_read(Database *trace, const TraceMetadata *metadata, const char *trait,
                char *const *names, mien_time time, Span span)
{
    Plot *plot = g_new(Plot, 1);
    *plot = (Plot){0, .max = 1};
    const Measure *measure = metadata_trait(metadata, trait);
    const TraceEntity *other =
        measure && measure->is_of_ties ? metadata_entity_called(metadata, names[0]) : NULL;
    if (!measure || (measure->is_of_ties && !other)) {
        return plot;
    }
    for (char *const *id = names + 1; *id && plot->count < MOST_PLOTTED; id++) {
        const TraceEntity *entity = metadata_entity_called(metadata, *id);
        if (entity && entity != other) {
            PlotLine *line = &plot->lines[plot->count++];
            *line = (PlotLine){
                entity->number,
                {measure->id, .other = other ? other->number : NOBODY_NUMBER, .value = NAN}};
            gauge_read_history(&line->gauge, trace, entity->number, time, span);
            line->gauge.trait = NULL;
        }
    }
    find_range(plot, measure);
    database_reset_statements(trace);
    return plot;
}
