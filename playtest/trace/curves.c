/* Writes, reads and plots the curves of considerations. */
#include "playtest/trace/curves.h"

#include "runtime/src/tools.h"

#include <math.h>

struct TraceCurves {
    Database *database;
    Pool *pool;
    GHashTable *known; /* from a criterion's number to its Curve, or to null */
};

void trace_write_curve(Database *database, int64_t criterion, const Curve *curve)
{
    const mien_curve *record = &curve->record;
    DATABASE_RUN(database, "INSERT INTO shape VALUES (?, ?, ?, ?, ?, ?, ?)", "iiddddd", criterion,
                 (int64_t)record->shape, (double)record->origin, (double)record->scale,
                 (double)record->exponent, (double)record->low, (double)record->high);
    for (int64_t i = 0; record->shape == MIEN_POLYLINE && i < record->points.count; i++) {
        DATABASE_RUN(database, "INSERT INTO corner VALUES (?, ?, ?, ?)", "iidd", criterion, i,
                     (double)curve->points[i].x, (double)curve->points[i].y);
    }
}

TraceCurves *trace_curves_new(Database *database)
{
    TraceCurves *curves = g_new(TraceCurves, 1);
    *curves = (TraceCurves){database, pool_new(), g_hash_table_new(g_int64_hash, g_int64_equal)};
    return curves;
}

void trace_curves_free(TraceCurves *curves)
{
    g_hash_table_unref(curves->known);
    pool_free(curves->pool);
    g_free(curves);
}

/* A damaged file may hold anything. */
static float column_float(sqlite3_stmt *row, int column)
{
    return (float)CLAMP(sqlite3_column_double(row, column), -FLT_MAX, FLT_MAX);
}

static void read_corners(TraceCurves *curves, int64_t criterion, Curve *curve)
{
    const char *sql = "SELECT input, output FROM corner WHERE criterion = ? ORDER BY position";
    GArray *points = pool_array(curves->pool, sizeof(mien_point));
    sqlite3_stmt *row = database_query(curves->database, sql, "i", criterion);
    while (database_next(curves->database, row)) {
        g_array_append_vals(points, (&(mien_point){column_float(row, 0), column_float(row, 1)}), 1);
    }
    curve->points = (const mien_point *)points->data;
    curve->record.points.count = points->len;
}

static Curve *read_curve(TraceCurves *curves, int64_t criterion)
{
    const char *sql =
        "SELECT shape, origin, scale, exponent, low, high FROM shape WHERE criterion = ?";
    sqlite3_stmt *row = database_query(curves->database, sql, "i", criterion);
    if (!database_next(curves->database, row)) {
        return NULL;
    }
    Curve *curve = POOL_NEW(curves->pool, Curve, 1);
    curve->record = (mien_curve){(uint32_t)sqlite3_column_int(row, 0),
                                 column_float(row, 1),
                                 column_float(row, 2),
                                 column_float(row, 3),
                                 column_float(row, 4),
                                 .high = column_float(row, 5)};
    sqlite3_reset(row);
    uint32_t shape = curve->record.shape;
    if (shape == MIEN_POLYLINE) {
        read_corners(curves, criterion, curve);
    }
    if (shape >= MIEN_SHAPE_END || (shape == MIEN_POLYLINE && curve->record.points.count == 0)) {
        database_note_damage(curves->database, "a curve has no shape");
        return NULL;
    }
    return curve;
}

const Curve *trace_curve(TraceCurves *curves, int64_t criterion)
{
    void *curve = NULL;
    if (!g_hash_table_lookup_extended(curves->known, &criterion, NULL, &curve)) {
        curve = read_curve(curves, criterion);
        g_hash_table_insert(curves->known, pool_copy(curves->pool, &criterion, sizeof criterion),
                            curve);
    }
    return curve;
}

float curve_output(const Curve *curve, float input)
{
    float output = 0;
    mien_evaluate_curve(&curve->record, curve->points, &input, &output, 1);
    return output;
}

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

void curve_plot(const Curve *curve, Point points[CURVE_POINTS])
{
    Point span = find_span(curve);
    for (int i = 0; i < CURVE_POINTS; i++) {
        float input = (float)(span.x + (span.y - span.x) * i / (CURVE_POINTS - 1));
        points[i] = (Point){input, curve_output(curve, input)};
    }
}
