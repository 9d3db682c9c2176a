/* Reads the lines of a plot from a trace. */
#include "editor/model/play/plot.h"

#include <math.h>

static void find_range(Plot *plot, const Measure *measure)
{
    bool is_bounded = measure->min < measure->max;
    plot->min = is_bounded ? measure->min : 0;
    plot->max = is_bounded ? measure->max : 1;
    for (guint line = 0; !is_bounded && line < plot->count; line++) {
        for (int i = 0; i < HISTORY_POINTS; i++) {
            plot->min = fmin(plot->min, plot->lines[line].gauge.history[i]);
            plot->max = fmax(plot->max, plot->lines[line].gauge.history[i]);
        }
    }
}

Plot *plot_read(Database *trace, const TraceMetadata *metadata, const char *trait,
                char *const *names, mien_time time, Span span)
{
    Plot *plot = g_new(Plot, 1);
    *plot = (Plot){time, span, 0, .max = 1};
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
