/* Reads the tallies at the end of a play, and merges their ranges. */
#include "playtest/sim/tally_summary.h"

#include "playtest/sim/counts.h"

static Spread spread_of(int64_t value)
{
    return (Spread){1, value, value, (double)value};
}

GArray *tallies_of_play(const Play *play)
{
    GArray *summaries = g_array_new(false, false, sizeof(TallySummary));
    FOR_EACH (const Tally, tally, play->scenario->tallies) {
        if (!tally->named.id) {
            continue;
        }
        const Count *count = count_of(play, tally, NULL);
        TallySummary summary = {.tally = tally};
        summary.measures[MEASURE_TIMES] = spread_of((int64_t)count->times);
        summary.measures[MEASURE_SECONDS] = spread_of(count_duration(play, tally, count));
        if (count->times > 0) {
            summary.measures[MEASURE_FIRST] = spread_of(count->first);
            summary.measures[MEASURE_LAST] = spread_of(count->last);
        }
        g_array_append_val(summaries, summary);
    }
    return summaries;
}

static Spread merge(Spread a, Spread b)
{
    if (a.plays == 0 || b.plays == 0) {
        return a.plays ? a : b;
    }
    return (Spread){a.plays + b.plays, MIN(a.least, b.least), MAX(a.most, b.most),
                    a.total + b.total};
}

void tallies_add(GArray *total, const GArray *more)
{
    if (total->len == 0) {
        g_array_append_vals(total, more->data, more->len);
        return;
    }
    for (guint i = 0; i < more->len; i++) {
        Spread *sums = g_array_index(total, TallySummary, i).measures;
        for (int measure = 0; measure < MEASURE_COUNT; measure++) {
            sums[measure] =
                merge(sums[measure], g_array_index(more, TallySummary, i).measures[measure]);
        }
    }
}
