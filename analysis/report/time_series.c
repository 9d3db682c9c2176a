/* Turns a trace's samples into a time series for each trait. Each trait is read in full before the
 * next, so that memory does not grow with the number of traits. */
#include "analysis/report/report_private.h"
#include "compiler/source/text.h"

#include <math.h>

/* A difference of this share of a chart's height is about one pixel. */
#define UNSEEN_SHARE 0.01

static const char samples_sql[] =
    "SELECT trait.rowid, entity, time, value FROM sample JOIN trait ON trait.id = sample.trait"
    " WHERE other IS NULL AND scope IN ('character', 'world') ORDER BY 1, 2, 3";
static const char trait_sql[] =
    "SELECT trait.id, name, aspect, scope = 'world', min, max FROM trait"
    " LEFT JOIN definition ON definition.id = trait.id AND kind = 'trait' WHERE trait.rowid = ?";

typedef struct Samples {
    Database *trace;
    sqlite3_stmt *row;
    bool has_row;
} Samples;

/* Integrates one owner's samples of one trait over each slice. A sample holds until the next. */
typedef struct SliceSums {
    double area[SERIES_SLICES];
    double length[SERIES_SLICES];
    double least, most;
} SliceSums;

static bool is_on(const Samples *samples, int column, int64_t number)
{
    return samples->has_row && sqlite3_column_int64(samples->row, column) == number;
}

/* Converts a time to a fractional number of slices. */
static double slice_at(const Report *report, mien_time time)
{
    return (double)MIN(time, report->reached) / (double)MAX(report->reached, 1) * SERIES_SLICES;
}

static void hold(SliceSums *sums, double value, double from, double until)
{
    for (int slice = (int)from; slice < SERIES_SLICES && slice < until; slice++) {
        double length = fmax(fmin(until, slice + 1) - fmax(from, slice), 0);
        sums->area[slice] += value * length;
        sums->length[slice] += length;
    }
    sums->least = fmin(sums->least, value);
    sums->most = fmax(sums->most, value);
}

/* Reads the samples of one owner and trait. Returns the highest value minus the lowest. */
static double read_series(const Report *report, Samples *samples, mien_time end, Series *series)
{
    SliceSums sums = {.least = INFINITY, .most = -INFINITY};
    int64_t trait = sqlite3_column_int64(samples->row, 0);
    int64_t owner = sqlite3_column_int64(samples->row, 1);
    for (bool goes_on = true; goes_on;) {
        double from = slice_at(report, column_time(samples->row, 2));
        double value = column_value(samples->row, 3);
        samples->has_row = database_next(samples->trace, samples->row);
        goes_on = is_on(samples, 0, trait) && is_on(samples, 1, owner);
        hold(&sums, value, from, slice_at(report, goes_on ? column_time(samples->row, 2) : end));
    }
    for (int i = 0; i < SERIES_SLICES; i++) {
        series->at[i] = sums.length[i] > 0 ? (float)(sums.area[i] / sums.length[i]) : NAN;
    }
    return sums.most - sums.least;
}

static int ascending(const void *a, const void *b)
{
    return descending(*(const float *)b, *(const float *)a);
}

/* Finds the quartiles in each slice, interpolating between the two nearest values. */
static void find_band(TimeSeries *time_series, const GArray *everyone)
{
    g_autofree float *values = g_new(float, everyone->len);
    for (int slice = 0; slice < SERIES_SLICES; slice++) {
        size_t count = 0;
        for (guint i = 0; i < everyone->len; i++) {
            values[count] = g_array_index(everyone, Series, i).at[slice];
            count += isnan(values[count]) ? 0 : 1;
        }
        qsort(values, count, sizeof *values, ascending);
        for (int edge = 0; edge < BAND_EDGES; edge++) {
            time_series->band[edge].at[slice] = NAN;
        }
        for (int edge = 0; count > 0 && edge < BAND_EDGES; edge++) {
            double place = (double)(count - 1) * edge / BAND_MOST;
            double below = values[(size_t)place];
            double above = values[(size_t)ceil(place)];
            time_series->band[edge].at[slice] = (float)(below + (above - below) * fmod(place, 1));
        }
        time_series->least = fmin(time_series->least, time_series->band[BAND_LEAST].at[slice]);
        time_series->most = fmax(time_series->most, time_series->band[BAND_MOST].at[slice]);
    }
}

/* Reads all the samples of one trait. The swing is left in the trait's own units. */
static void read_time_series(const Report *report, Samples *samples, TimeSeries *time_series)
{
    g_autoptr(GArray) everyone = g_array_new(false, false, sizeof(Series));
    *time_series = (TimeSeries){.least = INFINITY, .most = -INFINITY};
    for (int i = 0; i < MOST_FOLLOWED * SERIES_SLICES; i++) {
        time_series->followed[i / SERIES_SLICES].at[i % SERIES_SLICES] = NAN;
    }
    int64_t trait = sqlite3_column_int64(samples->row, 0);
    while (is_on(samples, 0, trait)) {
        const ReportEntity *owner = report_entity(report, samples->row, 1);
        Series series;
        time_series->swing +=
            read_series(report, samples, owner ? owner->gone : report->reached, &series);
        g_array_append_val(everyone, series);
        guint line = 0;
        if (g_ptr_array_find(report->followed, owner, &line)) {
            time_series->followed[line] = series;
        }
    }
    time_series->swing /= everyone->len;
    find_band(time_series, everyone);
}

/* ---- Aspects --------------------------------------------------------------------------------- */

static bool is_wanted(const char *aspect, char **wanted)
{
    for (char **word = wanted; word && *word; word++) {
        if (same_id(*word, aspect)) {
            return true;
        }
    }
    return !wanted;
}

static Aspect *aspect_called(Report *report, const char *name)
{
    FOR_EACH (Aspect, aspect, report->aspects) {
        if (same_id(aspect->name, name)) {
            return aspect;
        }
    }
    Aspect *aspect = POOL_NEW(report->pool, Aspect, 1);
    *aspect = (Aspect){name, report_list(report)};
    g_ptr_array_add(report->aspects, aspect);
    return aspect;
}

static void add_series(Report *report, sqlite3_stmt *trait, TimeSeries *time_series, char **wanted)
{
    const char *name = report_word(report, trait, 1);
    const char *aspect = report_word(report, trait, 2);
    time_series->id = report_word(report, trait, 0);
    time_series->name = *name ? name : time_series->id;
    time_series->is_of_world = sqlite3_column_int(trait, 3) != 0;
    time_series->min = fmin(column_value(trait, 4), time_series->least);
    time_series->max = fmax(column_value(trait, 5), time_series->most);
    if (is_wanted(aspect, wanted) && time_series->max > time_series->min) {
        time_series->swing /= time_series->max - time_series->min;
        g_ptr_array_add(aspect_called(report, aspect)->all_series,
                        pool_copy(report->pool, time_series, sizeof *time_series));
    }
}

static int by_swing(const void *a, const void *b)
{
    return descending((*(TimeSeries *const *)a)->swing, (*(TimeSeries *const *)b)->swing);
}

static bool are_within(const Series *a, const Series *b, int count, double tolerance)
{
    for (int line = 0; line < count; line++) {
        for (int i = 0; i < SERIES_SLICES; i++) {
            if (fabs((double)a[line].at[i] - b[line].at[i]) > tolerance) {
                return false;
            }
        }
    }
    return true;
}

static bool look_alike(const TimeSeries *a, const TimeSeries *b)
{
    double tolerance = UNSEEN_SHARE * (a->most - a->least);
    return a->is_of_world == b->is_of_world &&
           are_within(a->band, b->band, BAND_EDGES, tolerance) &&
           are_within(a->followed, b->followed, MOST_FOLLOWED, tolerance);
}

/* Several models often show the same trait under different names. It is charted only once. */
static void find_duplicates(const GPtrArray *all_series)
{
    for (guint i = 0; i < all_series->len; i++) {
        TimeSeries *time_series = all_series->pdata[i];
        for (guint earlier = 0; earlier < i && !time_series->duplicate_of; earlier++) {
            const TimeSeries *other = all_series->pdata[earlier];
            time_series->duplicate_of =
                !other->duplicate_of && look_alike(other, time_series) ? other : NULL;
        }
    }
}

/* Traits with no aspect come last. */
static double largest_swing(const Aspect *aspect)
{
    return *aspect->name ? ((const TimeSeries *)aspect->all_series->pdata[0])->swing : -1;
}

static int by_largest_swing(const void *a, const void *b)
{
    return descending(largest_swing(*(Aspect *const *)a), largest_swing(*(Aspect *const *)b));
}

void read_all_series(Report *report, Database *trace, char **aspects)
{
    report->aspects = report_list(report);
    Samples samples = {trace, database_query(trace, samples_sql, ""), false};
    samples.has_row = database_next(trace, samples.row);
    while (samples.has_row) {
        int64_t number = sqlite3_column_int64(samples.row, 0);
        TimeSeries time_series;
        read_time_series(report, &samples, &time_series);
        sqlite3_stmt *trait = database_query(trace, trait_sql, "i", number);
        if (time_series.swing > 0 && isfinite(time_series.least) && database_next(trace, trait)) {
            add_series(report, trait, &time_series, aspects);
        }
    }
    FOR_EACH (Aspect, aspect, report->aspects) {
        g_ptr_array_sort(aspect->all_series, by_swing);
        find_duplicates(aspect->all_series);
    }
    g_ptr_array_sort(report->aspects, by_largest_swing);
}
