/* Fits the samples of one trait to a fixed number of points. */
#include "playtest/trace/pack/unpack.h"
#include "playtest/trace/read/entity_snapshot.h"

#include <math.h>

static int point_at(Span span, mien_time time)
{
    double part = (double)(time - span.from) / (double)MAX(span.to - span.from, 1);
    return (int)ceil(CLAMP(part, 0, 1) * (HISTORY_POINTS - 1));
}

/* When several samples fall on one point, the one furthest from the previous point is kept, so that
 * a brief peak still shows in a long play. */
void gauge_read_history(Gauge *gauge, Database *trace, int64_t entity, mien_time now, Span span)
{
    unpack_samples(trace);
    const char *sql = "SELECT time, value FROM sample WHERE entity = ? AND other IS ? AND trait = ?"
                      " ORDER BY time, rowid";
    sqlite3_stmt *row = database_query(trace, sql, "int", entity, gauge->other, gauge->trait);
    int filled = 0;
    float held = NAN;
    float before = NAN;
    while (database_next(trace, row)) {
        mien_time time = column_time(row, 0);
        float value = (float)CLAMP(sqlite3_column_double(row, 1), -WIDEST_RANGE, WIDEST_RANGE);
        int point = point_at(span, time);
        for (; filled <= point; filled++) {
            before = gauge->history[filled] = held;
        }
        if (!(fabsf(value - before) < fabsf(gauge->history[point] - before))) {
            gauge->history[point] = value;
        }
        gauge->has_moved |= !isnan(held) && value != held;
        gauge->value = time <= now ? value : gauge->value;
        held = value;
    }
    for (; filled < HISTORY_POINTS; filled++) {
        gauge->history[filled] = held;
    }
}
