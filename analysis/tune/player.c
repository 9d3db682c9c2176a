/* Compiles and plays tries in waves. A bad try is usually found out by the case that found out the
 * last, so cases are played in order of how many have failed in them. */
#include "analysis/tune/player.h"

#include "compiler/source/text.h"
#include "playtest/sim/counts.h"
#include "playtest/sim/expectations.h"
#include "playtest/sim/incidents.h"
#include "playtest/sim/jobs.h"

#include <math.h>

enum { MOST_CASES_IN_A_WAVE = 16 };

bool is_called(const Named *tally, const char *title, const char *name)
{
    return (title && same_id(title, name)) || (tally->id && same_id(tally->id, name));
}

Player *player_new(const TuneRequest *request, bool (*is_wanted)(const Scenario *, const char *aim),
                   GError **error)
{
    TunedFile *file = tuned_file_open(request, error);
    if (!file) {
        return NULL;
    }
    Pool *pool = pool_new();
    g_autoptr(Player) player = POOL_NEW(pool, Player, 1);
    *player =
        (Player){request,
                 pool_own(pool, file, (GDestroyNotify)tuned_file_free),
                 pool_list(pool),
                 pool_id_table(pool),
                 pool_own(pool, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
                 .pool = pool};
    FOR_EACH (Scenario, scenario, request->compilation->project->scenarios.list) {
        if (scenario->named.taken && scenario_is_playable(scenario) &&
            (!request->scenario || same_id(request->scenario, scenario->named.id)) &&
            is_wanted(scenario, request->aim)) {
            g_ptr_array_add(player->scenarios, scenario);
        }
    }
    return tuned_file_check(file, error) ? g_steal_pointer(&player) : NULL;
}

void player_free(Player *player)
{
    pool_free(player->pool);
}

Try *player_try(Player *player, const double *values)
{
    const GArray *parameters = player->request->parameters;
    g_autofree double *snapped = g_new(double, parameters->len);
    g_autoptr(GString) key = g_string_new(NULL);
    for (guint i = 0; i < parameters->len; i++) {
        snapped[i] = parameter_snap(parameter_at(parameters, i), values[i]);
        g_string_append_printf(key, "%a ", snapped[i]);
    }
    Try *try = g_hash_table_lookup(player->tries, key->str);
    if (!try) {
        try = POOL_NEW(player->pool, Try, 1);
        try->values = pool_copy(player->pool, snapped, parameters->len * sizeof *snapped);
        try->results = pool_own(player->pool, g_hash_table_new_full(NULL, NULL, NULL, g_free),
                                (GDestroyNotify)g_hash_table_unref);
        g_hash_table_insert(player->tries, pool_text(player->pool, key->str, key->len), try);
        player->progress.tries++;
    }
    return try;
}

/* The checks on fresh seeds use up to three times as many again. */
static void *key_of(Case which)
{
    return GSIZE_TO_POINTER((size_t)which.scenario * (4 * MOST_TUNING_SEEDS + 1) + which.seed);
}

const PlayResult *result_of(const Try *try, Case which)
{
    return g_hash_table_lookup(try->results, key_of(which));
}

/* ---- One play -------------------------------------------------------------------------------- */

static double gap_of_clauses(Play *play, const Expectation *expectation, const PlayEntity *self)
{
    double gap = 0;
    for (guint i = 0; i < expectation->clauses->len; i++) {
        const Clause *clause = &g_array_index(expectation->clauses, Clause, i);
        if (play_probe_own(play, clause->whole, self) == 0) {
            gap += clause->left ? fabs((double)play_probe_own(play, clause->left, self) -
                                       play_probe_own(play, clause->right, self))
                                : 1;
        }
    }
    return gap;
}

static double gap_for(Play *play, const Expectation *expectation, const PlayEntity *self)
{
    if (expectation->clauses) {
        return gap_of_clauses(play, expectation, self);
    }
    double times = (double)count_of(play, expectation->tally, self)->times;
    double most = expectation->is_never ? 0 : expectation->most;
    return fmax(fmax(expectation->least - times, times - most), 0);
}

/* How far a failed expectation is from holding at the end of the play. That is only a guide for the
 * search, to tell a near miss from a wide one. */
static float miss_of(Play *play, const Expectation *expectation)
{
    const Probe *each = expectation->tally->each;
    double gap = each ? 0 : gap_for(play, expectation, NULL);
    for (uint32_t slot = 0; each && slot < play->entity_count; slot++) {
        const PlayEntity *self = &play->entities[slot];
        gap += play_picks(play, each, self) ? gap_for(play, expectation, self) : 0;
    }
    return (float)(1 - 0.5 / (1 + log1p(gap)));
}

static PlayResult *play_case(const Compilation *compilation, const char *id, uint32_t seed,
                             const int *cancelled)
{
    const Scenario *scenario = g_hash_table_lookup(compilation->project->scenarios.by_id, id);
    guint expectations = scenario->expectations->len;
    PlayResult *result =
        g_malloc0(sizeof *result + (expectations + scenario->tallies->len) * sizeof(float));
    result->misses = (float *)(result + 1);
    result->counts = result->misses + expectations;
    g_autoptr(GPtrArray) incidents = incidents_new();
    g_autoptr(IncidentWatcher) watcher = incident_watcher_new(scenario, incidents);
    g_autoptr(ExpectationChecker) checker = expectation_checker_new(scenario);
    Observer observers[] = {incident_watcher_observer(watcher),
                            expectation_checker_observer(checker)};
    PlayOptions options = {seed, NULL, observers, .observer_count = G_N_ELEMENTS(observers)};
    g_autoptr(Play) play = play_new(compilation, scenario, &options, NULL);
    bool is_whole = play && play_as_job(play, cancelled, NULL);
    const Incident *gravest = list_item(incidents, 0);
    result->is_broken = !is_whole || (gravest && gravest->kind == INCIDENT_LOST_EVENT);
    FOR_EACH (const Expectation, expectation, scenario->expectations) {
        g_autofree char *failure =
            is_whole ? expectation_failure(checker, play, expectation_at) : NULL;
        result->misses[expectation_at] = failure ? miss_of(play, expectation) : (float)!is_whole;
    }
    for (guint i = 0; is_whole && i < scenario->tallies->len; i++) {
        result->counts[i] = (float)count_of(play, scenario->tallies->pdata[i], NULL)->times;
    }
    return result;
}

/* ---- Waves ----------------------------------------------------------------------------------- */

typedef struct Task {
    Try *try;
    Case which;
    PlayResult *result;
} Task;

typedef struct Wave {
    Player *player;
    GPtrArray *uncompiled; /* of Try */
    GArray *tasks;
} Wave;

static void compile_try(void *data, size_t job, G_GNUC_UNUSED const int *cancelled)
{
    const Wave *wave = data;
    Try *try = wave->uncompiled->pdata[job];
    try->compilation = tuned_file_compile(wave->player->file, try->values);
    try->is_invalid = !try->compilation->blob;
}

static void play_task(void *data, size_t job, const int *cancelled)
{
    const Wave *wave = data;
    Task *task = &g_array_index(wave->tasks, Task, job);
    const Named *scenario = wave->player->scenarios->pdata[task->which.scenario];
    if (!task->try->is_invalid) {
        task->result = play_case(task->try->compilation, scenario->id, task->which.seed, cancelled);
    }
}

static guint failures_in(const Player *player, Case which)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(player->failures, key_of(which)));
}

/* Seed zero counts for the scenario as a whole. */
static void collect_task(void *data, size_t job)
{
    const Wave *wave = data;
    Player *player = wave->player;
    Task *task = &g_array_index(wave->tasks, Task, job);
    if (!task->result) {
        return;
    }
    bool has_failed = task->result->is_broken;
    for (const float *miss = task->result->misses; miss < task->result->counts; miss++) {
        has_failed |= *miss > 0;
    }
    const Case counted[] = {task->which, {task->which.scenario, 0}};
    for (size_t i = 0; has_failed && i < G_N_ELEMENTS(counted); i++) {
        g_hash_table_insert(player->failures, key_of(counted[i]),
                            GUINT_TO_POINTER(failures_in(player, counted[i]) + 1));
    }
    g_hash_table_insert(task->try->results, key_of(task->which), g_steal_pointer(&task->result));
    player->progress.plays++;
}

static bool go_on(void *data)
{
    Player *player = ((const Wave *)data)->player;
    const TuneRequest *request = player->request;
    player->is_cancelled |=
        request->progress && !request->progress(request->data, &player->progress);
    return !player->is_cancelled;
}

static void run_wave(Wave *wave)
{
    uint32_t threads = wave->player->request->threads;
    if (jobs_run(&(Jobs){wave->uncompiled->len, threads, wave, compile_try, NULL, go_on})) {
        jobs_run(&(Jobs){wave->tasks->len, threads, wave, play_task, collect_task, go_on});
    }
    for (guint i = 0; i < wave->tasks->len; i++) {
        g_free(g_array_index(wave->tasks, Task, i).result);
    }
}

static int by_failures(const void *left, const void *right, void *player)
{
    const Case *a = left;
    const Case *b = right;
    int order = (int)failures_in(player, *b) - (int)failures_in(player, *a);
    order = order ? order
                  : (int)failures_in(player, (Case){b->scenario, 0}) -
                        (int)failures_in(player, (Case){a->scenario, 0});
    return order ? order : (int)a->seed - (int)b->seed;
}

static void add_tasks(Wave *wave, Try *try, const GArray *cases, guint most)
{
    guint added = 0;
    for (guint i = 0; i < cases->len && added < most; i++) {
        Task task = {try, g_array_index(cases, Case, i), NULL};
        if (!result_of(try, task.which)) {
            g_array_append_val(wave->tasks, task);
            added++;
        }
    }
    if (added > 0 && !try->compilation) {
        g_ptr_array_add(wave->uncompiled, try);
    }
}

void player_evaluate(Player *player, Try *const *tries, guint count, const GArray *cases,
                     double bar, LossFunction loss, const void *data)
{
    g_autoptr(GArray) ordered = g_array_copy((GArray *)cases);
    g_array_sort_with_data(ordered, by_failures, player);
    for (guint size = 1;; size = MIN(2 * size, MOST_CASES_IN_A_WAVE)) {
        g_autoptr(GPtrArray) live = g_ptr_array_new();
        for (guint i = 0; i < count; i++) {
            tries[i]->loss = tries[i]->is_invalid ? INFINITY : loss(tries[i], data);
            if (tries[i]->loss < bar && !g_ptr_array_find(live, tries[i], NULL)) {
                g_ptr_array_add(live, tries[i]);
            }
        }
        g_autoptr(GPtrArray) uncompiled = g_ptr_array_new();
        g_autoptr(GArray) tasks = g_array_new(false, false, sizeof(Task));
        Wave wave = {player, uncompiled, tasks};
        FOR_EACH (Try, try, live) {
            guint enough = size * ((player->request->threads + live->len - 1) / live->len);
            add_tasks(&wave, try, ordered, isinf(bar) ? ordered->len : enough);
        }
        if (tasks->len == 0 || player->is_cancelled) {
            break;
        }
        run_wave(&wave);
    }
    for (guint i = 0; i < count; i++) {
        g_clear_pointer(&tries[i]->compilation, compilation_free);
    }
}
