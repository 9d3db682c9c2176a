/* Spawns a sample of a population, and counts its traits and its answers to choices. */
#include "editor/model/sample.h"

#include "compiler/model/characters.h"
#include "compiler/model/choices.h"
#include "compiler/source/node.h"
#include "playtest/sim/preview.h"

#include <math.h>

typedef struct Tally {
    const Choice *choice;
    guint *counts; /* for each option */
} Tally;

typedef struct Collector {
    const GPtrArray *traits;
    double *values; /* a row of SAMPLE_SIZE for each trait */
    GArray *tallies;
    guint drawn;
} Collector;

static void collect(const Subject *subject, void *data)
{
    Collector *collector = data;
    for (size_t i = 0; i < collector->traits->len; i++) {
        const Trait *trait = collector->traits->pdata[i];
        collector->values[i * SAMPLE_SIZE + collector->drawn] =
            subject_value(subject, mien_id_of(trait->named.id));
    }
    for (guint i = 0; i < collector->tallies->len; i++) {
        const Tally *tally = &g_array_index(collector->tallies, Tally, i);
        mien_decision decision = {0};
        mien_choose(subject->world, subject->entity, mien_id_of(tally->choice->named.id), 0,
                    &decision);
        tally->counts[decision.index] += decision.option != 0;
    }
    collector->drawn++;
}

static Histogram count_values(const Trait *trait, const double *values, guint count)
{
    Histogram histogram = {trait_title(trait), trait, .min = trait->min, .max = trait->max};
    bool is_unbounded = trait->max - trait->min > 2 * MIEN_MAX_MAGNITUDE;
    for (guint i = 0; i < count; i++) {
        histogram.mean += values[i] / count;
        if (is_unbounded) {
            histogram.min = i ? fmin(histogram.min, values[i]) : values[i];
            histogram.max = i ? fmax(histogram.max, values[i]) : values[i];
        }
    }
    double range = histogram.max - histogram.min;
    for (guint i = 0; i < count; i++) {
        double place = range > 0 ? (values[i] - histogram.min) / range * HISTOGRAM_BINS : 0;
        histogram.bins[(guint)CLAMP(place, 0, HISTOGRAM_BINS - 1)]++;
        histogram.deviation += pow(values[i] - histogram.mean, 2) / count;
    }
    histogram.deviation = sqrt(histogram.deviation);
    return histogram;
}

static char *describe_shares(const Tally *tally, guint drawn)
{
    GString *line = g_string_new(named_title(&tally->choice->named));
    const char *gap = ":  ";
    for (guint i = 0; i < tally->choice->options->len; i++) {
        const Option *option = tally->choice->options->pdata[i];
        if (tally->counts[i] > 0) {
            g_string_append_printf(line, "%s%s\u00a0%.0f%%", gap,
                                   option->named.name ? option->named.name : option->own_id,
                                   100.0 * tally->counts[i] / drawn);
            gap = ",  ";
        }
    }
    return g_string_free(line, false);
}

static void tally_clear(void *tally)
{
    g_free(((Tally *)tally)->counts);
}

Sample *sample_new(Snapshot *snapshot, const char *population, const char *model_id, uint64_t seed)
{
    Sample *sample = g_new(Sample, 1);
    *sample = (Sample){snapshot_ref(snapshot), g_array_new(false, false, sizeof(Histogram)),
                       g_ptr_array_new_with_free_func(g_free)};
    const Model *model = g_hash_table_lookup(snapshot->project->models.by_id, model_id);
    if (!model) {
        return sample;
    }
    g_autoptr(GPtrArray) traits = model_traits(model);
    g_ptr_array_set_size(traits, (gint)MIN(traits->len, MOST_HISTOGRAMS));
    g_autofree double *values = g_new(double, (size_t)traits->len *SAMPLE_SIZE);
    g_autoptr(GArray) tallies = g_array_new(false, false, sizeof(Tally));
    g_array_set_clear_func(tallies, tally_clear);
    FOR_EACH (const Choice, choice, snapshot->project->choices.list) {
        if (choice->model == model && choice->named.taken &&
            !node_written(choice->named.node, FIELD_TARGET)) {
            Tally tally = {choice, g_new0(guint, choice->options->len)};
            g_array_append_val(tallies, tally);
        }
    }
    Collector collector = {traits, values, tallies, 0};
    Preview preview = {snapshot->blob, .population = mien_id_of(population), .count = SAMPLE_SIZE,
                       .seed = seed};
    preview_each(&preview, collect, &collector);
    for (size_t i = 0; collector.drawn > 0 && i < traits->len; i++) {
        Histogram histogram =
            count_values(traits->pdata[i], values + i * SAMPLE_SIZE, collector.drawn);
        g_array_append_val(sample->histograms, histogram);
    }
    for (guint i = 0; collector.drawn > 0 && i < tallies->len; i++) {
        g_ptr_array_add(sample->shares,
                        describe_shares(&g_array_index(tallies, Tally, i), collector.drawn));
    }
    return sample;
}

void sample_free(Sample *sample)
{
    snapshot_unref(sample->snapshot);
    g_array_unref(sample->histograms);
    g_ptr_array_unref(sample->shares);
    g_free(sample);
}
