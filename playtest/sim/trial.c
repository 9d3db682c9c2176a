/* Hands plays to worker threads, and adds up their results on the caller's thread. */
#include "playtest/sim/trial.h"

#include "playtest/sim/expectations.h"
#include "playtest/sim/jobs.h"
#include "playtest/sim/tally_summary.h"
#include "playtest/sim/text.h"

#include <math.h>

/* Only this many plays are queued for each thread, so that memory does not grow with the seeds. */
enum { BACKLOG = 4 };

/* The progress callback is called at least this often, so that a long play can be cancelled. */
enum { PROGRESS_MICROSECONDS = 100000 };

/* One play. A worker fills it in, and the caller's thread adds it to the trial. */
typedef struct Attempt {
    Trial *trial;
    uint64_t seed;
    GPtrArray *failures; /* for each expectation: null if it held */
    GArray *tallies;     /* of TallySummary; null unless it played to its end */
    GHashTable *fired;   /* a set of Fired */
    GPtrArray *incidents;
    GError *error;
} Attempt;

typedef struct Fired {
    mien_id id; /* It must come first, since g_int64_hash reads it through the struct's address. */
    mien_kind kind;
} Fired;

typedef struct WorkerContext {
    GAsyncQueue *finished;
    int cancelled;
} WorkerContext;

uint32_t seeds_needed(double share, uint32_t seeds)
{
    /* The margin allows for rounding: 0.9 times 50 is slightly over 45. */
    return (uint32_t)ceil(share * seeds - 1e-9);
}

Trial *trial_new(const Compilation *compilation, const Scenario *scenario, GArray *overrides,
                 uint32_t seeds)
{
    Trial *trial = g_new0(Trial, 1);
    trial->compilation = compilation;
    trial->scenario = scenario;
    trial->overrides = overrides ? g_array_ref(overrides) : NULL;
    trial->seeds = seeds;
    trial->needed = seeds_needed(scenario->settings.share, seeds);
    trial->fired = g_hash_table_new(NULL, NULL);
    trial->tallies = g_array_new(false, false, sizeof(TallySummary));
    trial->incidents = incidents_new();
    trial->results = g_array_new(false, true, sizeof(ExpectationResult));
    FOR_EACH (const Expectation, expectation, scenario->expectations) {
        const double *share = expectation->share;
        ExpectationResult result = {.expectation = expectation,
                                    .needed = share ? seeds_needed(*share, seeds) : trial->needed,
                                    .has_share = share != NULL};
        g_array_append_val(trial->results, result);
    }
    return trial;
}

void trial_free(Trial *trial)
{
    for (guint i = 0; i < trial->results->len; i++) {
        g_free(g_array_index(trial->results, ExpectationResult, i).failure);
    }
    g_array_unref(trial->results);
    g_array_unref(trial->tallies);
    g_clear_pointer(&trial->overrides, g_array_unref);
    g_clear_error(&trial->error);
    g_hash_table_unref(trial->fired);
    g_ptr_array_unref(trial->incidents);
    g_free(trial);
}

/* ---- On a worker ----------------------------------------------------------------------------- */

static gboolean fired_equal(const void *left, const void *right)
{
    const Fired *a = left;
    const Fired *b = right;
    return a->id == b->id && a->kind == b->kind;
}

static void note_fired(GHashTable *set, mien_id id, mien_kind kind)
{
    Fired fired = {id, kind};
    if (id && !g_hash_table_contains(set, &fired)) {
        g_hash_table_add(set, g_memdup2(&fired, sizeof fired));
    }
}

static void on_notice(void *data, G_GNUC_UNUSED Play *play, const mien_notice *notice)
{
    if (notice->kind == MIEN_RULE) {
        note_fired(data, notice->what, MIEN_KIND_RULE);
    } else {
        note_fired(data, notice->what, MIEN_KIND_ACTION);
        note_fired(data, notice->cause, MIEN_KIND_GOAL);
        note_fired(data, notice->cause, MIEN_KIND_ROUTINE);
    }
}

/* Whatever the event would have caused is missing, so no expectation that held can be trusted. */
static void fail_on_lost_event(Attempt *attempt)
{
    const Incident *gravest = list_item(attempt->incidents, 0);
    if (gravest && gravest->kind == INCIDENT_LOST_EVENT) {
        g_set_error(&attempt->error, PLAY_ERROR, MIEN_QUEUE_FULL, "at %s the event %s was lost",
                    clock_text(gravest->time).text, gravest->subject);
    }
}

static void play_attempt(Attempt *attempt, WorkerContext *context)
{
    const Trial *trial = attempt->trial;
    g_autoptr(ExpectationChecker) checker = expectation_checker_new(trial->scenario);
    g_autoptr(IncidentWatcher) watcher = incident_watcher_new(trial->scenario, attempt->incidents);
    Observer observers[] = {
        incident_watcher_observer(watcher),
        expectation_checker_observer(checker),
        {attempt->fired, NOTICE_BIT(MIEN_START) | NOTICE_BIT(MIEN_RULE), .on_notice = on_notice},
    };
    PlayOptions options = {attempt->seed, trial->overrides, observers,
                           .observer_count = G_N_ELEMENTS(observers)};
    g_autoptr(Play) play = play_new(trial->compilation, trial->scenario, &options, &attempt->error);
    if (!play || !play_as_job(play, &context->cancelled, &attempt->error)) {
        return;
    }
    attempt->tallies = tallies_of_play(play);
    for (guint i = 0; i < trial->scenario->expectations->len; i++) {
        g_ptr_array_add(attempt->failures, expectation_failure(checker, play, i));
    }
    fail_on_lost_event(attempt);
}

static void work(void *attempt, void *data)
{
    WorkerContext *context = data;
    play_attempt(attempt, context);
    g_async_queue_push(context->finished, attempt);
}

/* ---- On the caller's thread ------------------------------------------------------------------ */

static Attempt *attempt_new(Trial *trial, uint64_t seed)
{
    Attempt *attempt = g_new0(Attempt, 1);
    attempt->trial = trial;
    attempt->seed = seed;
    attempt->failures = g_ptr_array_new_with_free_func(g_free);
    attempt->incidents = incidents_new();
    attempt->fired = g_hash_table_new_full(g_int64_hash, fired_equal, g_free, NULL);
    return attempt;
}

static void attempt_free(void *data)
{
    Attempt *attempt = data;
    g_ptr_array_unref(attempt->failures);
    g_clear_pointer(&attempt->tallies, g_array_unref);
    g_hash_table_unref(attempt->fired);
    g_ptr_array_unref(attempt->incidents);
    g_clear_error(&attempt->error);
    g_free(attempt);
}

static const mien_kind fired_kinds[] = {MIEN_KIND_ACTION, MIEN_KIND_RULE, MIEN_KIND_GOAL,
                                        MIEN_KIND_ROUTINE};

static const GPtrArray *list_of(const Project *project, size_t which)
{
    const Registry *registries[] = {&project->actions, &project->rules, &project->goals,
                                    &project->routines};
    return registries[which]->list;
}

static void add_fired(Trial *trial, GHashTable *fired)
{
    for (size_t i = 0; i < G_N_ELEMENTS(fired_kinds); i++) {
        FOR_EACH (Named, named, list_of(trial->compilation->project, i)) {
            if (g_hash_table_contains(fired, &(Fired){mien_id_of(named->id), fired_kinds[i]})) {
                g_hash_table_add(trial->fired, named);
            }
        }
    }
}

/* Attempts finish in any order. The failure of the lowest seed is kept, so that the result is the
 * same every time. */
static void add_attempt(Attempt *attempt)
{
    Trial *trial = attempt->trial;
    bool all_held = !attempt->error;
    if (attempt->error && (!trial->error || attempt->seed < trial->error_seed)) {
        g_clear_error(&trial->error);
        trial->error = g_steal_pointer(&attempt->error);
        trial->error_seed = attempt->seed;
    }
    for (guint i = 0; i < attempt->failures->len; i++) {
        ExpectationResult *result = &g_array_index(trial->results, ExpectationResult, i);
        const char *failure = attempt->failures->pdata[i];
        result->held += !failure;
        all_held &= !failure || result->has_share;
        if (failure && (!result->failure || attempt->seed < result->seed)) {
            g_free(result->failure);
            result->failure = g_strdup(failure);
            result->seed = attempt->seed;
        }
    }
    trial->held += all_held;
    if (attempt->tallies) {
        tallies_add(trial->tallies, attempt->tallies);
    }
    add_fired(trial, attempt->fired);
    incidents_merge(trial->incidents, attempt->incidents);
}

static void decide_outcome(Trial *trial)
{
    bool held_together = trial->held >= trial->needed;
    trial->passed = held_together && !trial->error;
    for (guint i = 0; i < trial->results->len; i++) {
        ExpectationResult *result = &g_array_index(trial->results, ExpectationResult, i);
        bool is_short = result->has_share ? result->held < result->needed : !held_together;
        result->is_to_blame = is_short && result->failure;
        trial->passed &= !result->is_to_blame;
    }
}

bool trials_run(const GPtrArray *trials, uint32_t threads, TrialProgress progress, void *data)
{
    uint64_t total = 0;
    FOR_EACH (const Trial, trial, trials) {
        total += trial->seeds;
    }
    WorkerContext context = {g_async_queue_new_full(attempt_free), false};
    GThreadPool *pool = g_thread_pool_new(work, &context, (int)threads, true, NULL);
    guint next_trial = 0;
    uint64_t next_seed = 1;
    uint64_t begun = 0;
    for (uint64_t done = 0; done < total && !g_atomic_int_get(&context.cancelled);) {
        for (; begun < MIN(total, done + 1 + (uint64_t)threads * BACKLOG); begun++) {
            Trial *trial = trials->pdata[next_trial];
            g_thread_pool_push(pool, attempt_new(trial, next_seed), NULL);
            next_trial += next_seed == trial->seeds;
            next_seed = next_seed % trial->seeds + 1;
        }
        Attempt *attempt = g_async_queue_timeout_pop(context.finished, PROGRESS_MICROSECONDS);
        if (attempt) {
            add_attempt(attempt);
            attempt_free(attempt);
            done++;
        }
        g_atomic_int_set(&context.cancelled, progress && !progress(data, done, total));
    }
    g_thread_pool_free(pool, false, true);
    g_async_queue_unref(context.finished);
    FOR_EACH (Trial, trial, trials) {
        decide_outcome(trial);
    }
    return !context.cancelled;
}

static bool has_fired(const GPtrArray *trials, const Named *named)
{
    FOR_EACH (const Trial, trial, trials) {
        if (g_hash_table_contains(trial->fired, named)) {
            return true;
        }
    }
    return false;
}

GPtrArray *trials_unfired(const GPtrArray *trials, const Compilation *compilation)
{
    GPtrArray *unfired = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(fired_kinds); i++) {
        FOR_EACH (Named, named, list_of(compilation->project, i)) {
            if (named->taken && !named_is_off(named) && !has_fired(trials, named)) {
                g_ptr_array_add(unfired, named);
            }
        }
    }
    return unfired;
}
