/* One trait over time, for several entities or for their ties to one other. */
#ifndef EDITOR_MODEL_PLAY_PLOT_H
#define EDITOR_MODEL_PLAY_PLOT_H

#include "playtest/trace/read/entity_snapshot.h"

enum { MOST_PLOTTED = 8 };

typedef struct PlotLine {
    int64_t entity;
    Gauge gauge; /* only its history and value are filled in; NaN where there is no sample */
} PlotLine;

typedef struct Plot {
    double min; /* the trait's range or, if that is very wide, that of the lines */
    double max;
    guint count;
    PlotLine lines[MOST_PLOTTED];
} Plot;

/* Narrows a range that is so wide that the history would lie flat in it, such as a stock's. */
void gauge_fit(Gauge *gauge);

/* Returns the gauge that has moved through most of its range, or null if none has moved. A plain
 * value is preferred to a formula or a named one. */
const Gauge *liveliest_gauge(const GPtrArray *gauges, const TraceMetadata *metadata);

/* `names` has the id of the tie's far end, or "", and then those of the entities. Ids that the
 * trace lacks are passed over, and so is the far end itself. Free the result with g_free. */
Plot *plot_read(Database *trace, const TraceMetadata *metadata, const char *trait,
                char *const *names, mien_time time, Span span);

#endif
