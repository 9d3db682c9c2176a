/* A consideration's curve as points, worked out by the runtime's own loop. */
#include "playtest/trace/write/writer_private.h"
#include "runtime/src/tools.h"

#include <math.h>

/* The inputs over which it bends. Its shapes are in powers of two. */
static Point find_span(const Curve *curve)
{
    const mien_curve *record = &curve->record;
    double unit = 1 / (double)record->scale;
    double reach = 0.5;
    switch (record->shape) {
    case MIEN_POLYLINE:
        return (Point){curve->points[0].x, curve->points[record->points.count - 1].x};
    case MIEN_LINEAR:
    case MIEN_POWER:
        return (Point){record->origin + fmin(unit, 0), record->origin + fmax(unit, 0)};
    case MIEN_LOGISTIC:
        reach = 7 * fabs(unit);
        break;
    case MIEN_BELL:
        reach = 2.6 * fabs(unit);
        break;
    default:
        break;
    }
    return (Point){record->origin - reach, record->origin + reach};
}

void trace_write_curve(Database *database, int64_t criterion, const Curve *curve)
{
    mien_curve record = curve->record;
    record.points.first = 0;
    Point span = find_span(curve);
    float inputs[CURVE_POINTS];
    float outputs[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        inputs[i] = (float)(span.x + (span.y - span.x) * i / (CURVE_POINTS - 1));
    }
    mien_evaluate_curve(&record, curve->points, inputs, outputs, CURVE_POINTS);
    for (int64_t i = 0; i < CURVE_POINTS; i++) {
        DATABASE_RUN(database, "INSERT INTO curve VALUES (?, ?, ?, ?)", "iidd", criterion, i,
                     (double)inputs[i], (double)outputs[i]);
    }
}
