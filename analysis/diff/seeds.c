/* Plays both versions with each seed, and judges the differences. There are two looks. The second
 * plays more seeds, only where the first left a doubt. */
#include "analysis/diff/chance.h"
#include "analysis/diff/diff_private.h"
#include "playtest/sim/jobs.h"

#include <math.h>

/* The risk of a false alarm is shared equally among the families and the looks. That keeps a few
 * outcomes from being drowned by thousands of traits. */
enum { LOOKS = 2, RISK_SHARES = FAMILY_COUNT * LOOKS };

/* An outcome is in doubt once it has moved one way in this many more seeds than the other. */
enum { SUSPICIOUS_LEAD = 3 };

/* Values this close, for their size, differ only by rounding. */
#define ROUNDING 1e-6

typedef struct Track {
    Figure figure;
    float *values[SIDES]; /* for each seed; NaN if it is unknown */
    bool differs;         /* in some seed, by enough to matter */
} Track;

struct Paired {
    Section *section;
    const Scenario *scenarios[SIDES];
    GHashTable *by_key;
    GPtrArray *tracks;
};

Paired *paired_new(const Comparer *comparer, const Scenario *const *scenarios)
{
    Pool *pool = comparer->diff->pool;
    Paired *paired = POOL_NEW(pool, Paired, 1);
    *paired = (Paired){.by_key = pool_id_table(pool), .tracks = pool_list(pool)};
    if (scenarios) {
        memcpy(paired->scenarios, scenarios, sizeof paired->scenarios);
        paired->section = add_section(comparer->diff, SECTION_SCENARIO, scenarios[NEW]->named.id);
    } else {
        paired->section = add_section(comparer->diff, SECTION_POPULATIONS, NULL);
    }
    return paired;
}

/* ---- Playing --------------------------------------------------------------------------------- */

typedef struct Attempt {
    Paired *paired;
    int side;
    uint32_t seed;
    GArray *readings;
    GError *error;
} Attempt;

typedef struct Look {
    const Comparer *comparer;
    GArray *attempts;
    uint64_t done;
    GError *error;
} Look;

static void play_attempt(void *data, size_t job, const int *cancelled)
{
    const Look *look = data;
    Attempt *attempt = &g_array_index(look->attempts, Attempt, job);
    const Compilation *compilation = look->comparer->request->sides[attempt->side];
    const Scenario *scenario = attempt->paired->scenarios[attempt->side];
    attempt->readings = scenario ? measure_scenario(compilation, scenario, attempt->seed, cancelled,
                                                    &attempt->error)
                                 : measure_populations(compilation, attempt->seed, &attempt->error);
    const Source *root = compilation->project->sources->pdata[0];
    g_prefix_error(&attempt->error, "in '%s', with seed %u: ", root->path, attempt->seed);
}

static Track *track_new(const Comparer *comparer, FigureName name)
{
    uint32_t seeds = comparer->request->seeds * SECOND_LOOK_FACTOR;
    Track *track = POOL_NEW(comparer->diff->pool, Track, 1);
    track->figure = (Figure){name, .p = 1};
    for (int side = 0; side < SIDES; side++) {
        track->values[side] = POOL_NEW(comparer->diff->pool, float, seeds);
        for (uint32_t i = 0; !figure_spec(name.kind)->is_total && i < seeds; i++) {
            track->values[side][i] = NAN;
        }
    }
    return track;
}

/* Two expectations may have one title, so `key` starts with how many came before. */
static Track *find_track(const Comparer *comparer, Paired *paired, FigureName name, guint repeat)
{
    name = (FigureName){name.kind, common_id(comparer, name.who), common_id(comparer, name.other),
                        common_id(comparer, name.what)};
    g_autofree char *key = g_strdup_printf("%u %d %s\n%s\n%s", repeat, name.kind, name.what,
                                           name.who ? name.who : "", name.other ? name.other : "");
    Track *track = g_hash_table_lookup(paired->by_key, key);
    if (!track) {
        track = track_new(comparer, name);
        g_hash_table_insert(paired->by_key, pool_printf(comparer->diff->pool, "%s", key), track);
        g_ptr_array_add(paired->tracks, track);
    }
    return track;
}

static void collect(void *data, size_t job)
{
    Look *look = data;
    Attempt *attempt = &g_array_index(look->attempts, Attempt, job);
    g_autoptr(GArray) readings = g_steal_pointer(&attempt->readings);
    for (guint i = 0; readings && i < readings->len; i++) {
        const Reading *reading = &g_array_index(readings, Reading, i);
        float *value = NULL;
        for (guint repeat = 0;
             !value || (reading->name.kind == FIGURE_EXPECTATION && !isnan(*value)); repeat++) {
            Track *track = find_track(look->comparer, attempt->paired, reading->name, repeat);
            value = &track->values[attempt->side][attempt->seed - 1];
        }
        *value = (float)CLAMP(reading->value, -FLT_MAX, FLT_MAX);
    }
    look->error = look->error ? look->error : g_steal_pointer(&attempt->error);
    look->done++;
}

static bool go_on(void *data)
{
    const Look *look = data;
    const DiffRequest *request = look->comparer->request;
    if (request->progress) {
        request->progress(request->data, look->done, look->attempts->len);
    }
    return !look->error;
}

static void attempt_clear(void *data)
{
    Attempt *attempt = data;
    g_clear_pointer(&attempt->readings, g_array_unref);
    g_clear_error(&attempt->error);
}

static bool play_until(const Comparer *comparer, const GPtrArray *pairs, uint32_t seeds,
                       GError **error)
{
    g_autoptr(GArray) attempts = g_array_new(false, false, sizeof(Attempt));
    g_array_set_clear_func(attempts, attempt_clear);
    FOR_EACH (Paired, paired, pairs) {
        for (uint32_t i = paired->section->seeds * SIDES; i < seeds * SIDES; i++) {
            Attempt attempt = {paired, (int)(i % SIDES), .seed = i / SIDES + 1};
            g_array_append_val(attempts, attempt);
        }
        paired->section->seeds = seeds;
    }
    Look look = {comparer, .attempts = attempts};
    jobs_run(
        &(Jobs){attempts->len, comparer->request->threads, &look, play_attempt, collect, go_on});
    if (look.error) {
        g_propagate_error(error, look.error);
    }
    return !look.error;
}

/* ---- Judging --------------------------------------------------------------------------------- */

/* Characters take turns to think, so times can move by a beat for no reason that matters. */
static double smallest_change(const Paired *paired, FigureKind kind)
{
    FigureUnit unit = figure_spec(kind)->unit;
    if (unit == UNIT_SECONDS) {
        return (double)paired->scenarios[NEW]->settings.beat / MIEN_SECOND;
    }
    return unit == UNIT_COUNT ? 0 : SMALLEST_CHANGE;
}

static double difference_in(const Track *track, uint32_t seed)
{
    double before = track->values[OLD][seed];
    double difference = track->values[NEW][seed] - before;
    return fabs(difference) > ROUNDING * fmax(fabs(before), 1) ? difference : 0;
}

static void sum_up(const Paired *paired, Track *track)
{
    Figure *figure = &track->figure;
    *figure = (Figure){figure->name, .p = figure->p, .is_change = figure->is_change};
    for (uint32_t seed = 0; seed < paired->section->seeds; seed++) {
        double difference = difference_in(track, seed);
        if (isnan(track->values[OLD][seed]) || isnan(track->values[NEW][seed])) {
            continue;
        }
        figure->seeds++;
        figure->higher += difference > 0;
        figure->lower += difference < 0;
        track->differs |= fabs(difference) > smallest_change(paired, figure->name.kind);
        for (int side = 0; side < SIDES; side++) {
            figure->means[side] +=
                (track->values[side][seed] - figure->means[side]) / figure->seeds;
        }
    }
}

static void judge_family(const GPtrArray *pairs, Family family, uint32_t seeds)
{
    g_autoptr(GPtrArray) tracks = g_ptr_array_new();
    g_autoptr(GArray) differences = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) least = g_array_new(false, false, sizeof(double));
    FOR_EACH (const Paired, paired, pairs) {
        FOR_EACH (Track, track, paired->tracks) {
            FigureKind kind = track->figure.name.kind;
            if (figure_spec(kind)->family != family) {
                continue;
            }
            sum_up(paired, track);
            for (uint32_t seed = 0; track->differs && seed < seeds; seed++) {
                g_array_append_vals(differences, &(double){difference_in(track, seed)}, 1);
            }
            if (track->differs) {
                g_ptr_array_add(tracks, track);
                g_array_append_vals(least, &(double){smallest_change(paired, kind)}, 1);
            }
        }
    }
    g_autofree double *p = g_new(double, tracks->len);
    chance_of_differences((const double *)differences->data, tracks->len, seeds, p);
    for (guint i = 0; i < tracks->len; i++) {
        Figure *figure = &((Track *)tracks->pdata[i])->figure;
        figure->p = fmin(figure->p, p[i] * RISK_SHARES);
        figure->is_change =
            figure->p <= FALSE_ALARM_RISK &&
            fabs(figure->means[NEW] - figure->means[OLD]) > g_array_index(least, double, i);
    }
}

/* Changed traits do not settle it, since they are a reason to look harder at what is done. */
static bool is_in_doubt(const Paired *paired)
{
    bool differs = false;
    bool has_changed = false;
    FOR_EACH (const Track, track, paired->tracks) {
        const Figure *figure = &track->figure;
        if (figure->name.kind == FIGURE_EXPECTATION && !figure->is_change &&
            abs((int)figure->higher - (int)figure->lower) >= SUSPICIOUS_LEAD) {
            return true;
        }
        differs |= track->differs && !figure->is_change;
        has_changed |= figure->is_change && figure_spec(figure->name.kind)->family != FAMILY_TRAITS;
    }
    return differs && !has_changed;
}

static bool take_look(const Comparer *comparer, const GPtrArray *pairs, uint32_t seeds,
                      GError **error)
{
    if (!play_until(comparer, pairs, seeds, error)) {
        return false;
    }
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        judge_family(pairs, family, seeds);
    }
    return true;
}

bool compare_over_seeds(const Comparer *comparer, const GPtrArray *pairs, GError **error)
{
    uint32_t seeds = comparer->request->seeds;
    if (!take_look(comparer, pairs, seeds, error)) {
        return false;
    }
    g_autoptr(GPtrArray) doubtful = g_ptr_array_new();
    FOR_EACH (Paired, paired, pairs) {
        if (is_in_doubt(paired)) {
            g_ptr_array_add(doubtful, paired);
        }
    }
    if (!take_look(comparer, doubtful, seeds * SECOND_LOOK_FACTOR, error)) {
        return false;
    }
    FOR_EACH (Paired, paired, pairs) {
        FOR_EACH (Track, track, paired->tracks) {
            if (track->differs) {
                g_ptr_array_add(paired->section->figures, &track->figure);
            }
        }
    }
    return true;
}
