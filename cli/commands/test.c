/* mien test: plays every scenario over many seeds, and checks its expectations. */
#include "analysis/export/junit.h"
#include "cli/commands/commands.h"
#include "cli/scenarios.h"
#include "compiler/source/text.h"
#include "playtest/sim/tally_summary.h"
#include "playtest/sim/text.h"

#include <unistd.h>

enum { MOST_SEEDS = 1000000 };

/* How many of the library's definitions that never fired are listed by name. */
enum { LIBRARY_SAMPLE = 5 };

typedef struct Request {
    char *scenario;
    char *seeds;
    char *jobs;
    char *junit;
    char **sets;
    GPtrArray *trials;
    GArray *unplayed; /* of Unplayed */
} Request;

static void request_clear(Request *request)
{
    g_free(request->scenario);
    g_free(request->seeds);
    g_free(request->jobs);
    g_free(request->junit);
    g_strfreev(request->sets);
    g_ptr_array_unref(request->trials);
    for (guint i = 0; i < request->unplayed->len; i++) {
        g_free(g_array_index(request->unplayed, Unplayed, i).cause);
    }
    g_array_unref(request->unplayed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool show_progress(G_GNUC_UNUSED void *data, uint64_t done, uint64_t total)
{
    print_progress(done, total);
    return true;
}

static bool is_from_library(const Named *named)
{
    return named->place.source->library_name != NULL;
}

/* A rule with no id is given one that means nothing to its author, so its name is shown instead. */
static const char *label_of(const Named *named)
{
    return named_has_own_id(named) ? named->id : named->name;
}

/* Whether the trial at `index` is the last of its file. */
static bool ends_file(const GPtrArray *trials, guint index)
{
    const Trial *trial = trials->pdata[index];
    const Trial *next = list_item(trials, index + 1);
    return !next || next->compilation != trial->compilation;
}

static guint count_passed(const GPtrArray *trials)
{
    guint passed = 0;
    FOR_EACH (const Trial, trial, trials) {
        passed += trial->passed;
    }
    return passed;
}

/* ---- As text --------------------------------------------------------------------------------- */

static void print_failure(const Request *request, const Trial *trial, uint64_t seed,
                          const char *failure)
{
    g_autofree char *replay = replay_command(trial, seed, request->sets);
    printf("          seed %" G_GUINT64_FORMAT, seed);
    print_line(": ", failure);
    print_line("          ", replay);
}

static void print_result(const Request *request, const Trial *trial,
                         const ExpectationResult *result)
{
    g_autofree char *where = place_cite(result->expectation->place);
    printf("        ");
    print_padded(where, 0);
    printf(": ");
    print_padded(result->expectation->title, 0);
    printf(": held in %u of %u", result->held, trial->seeds);
    if (result->has_share) {
        printf(", needs %u", result->needed);
    }
    putchar('\n');
    if (result->is_to_blame) {
        print_failure(request, trial, result->seed, result->failure);
    }
}

static void print_incident(const Request *request, const Trial *trial, const Incident *incident)
{
    g_autofree char *title = incident_title(incident);
    g_autofree char *first = incident_first(incident);
    printf("        %s: %s, in %u of %u seed%s\n", title, times_text(incident->times).text,
           incident->seeds, trial->seeds, trial->seeds == 1 ? "" : "s");
    print_failure(request, trial, incident->seed, first);
    print_line("          hint: ", incident_advice(incident));
}

static void print_trial(const Request *request, const Trial *trial)
{
    guint count = trial->results->len;
    printf("  %s  %s: %u expectation%s, held in %u of %u seed%s", trial->passed ? "ok  " : "FAIL",
           trial->scenario->named.id, count, count == 1 ? "" : "s", trial->held, trial->seeds,
           trial->seeds == 1 ? "" : "s");
    if (trial->needed < trial->seeds) {
        printf(", needs %u", trial->needed);
    }
    putchar('\n');
    if (trial->error) {
        print_failure(request, trial, trial->error_seed, trial->error->message);
    }
    for (guint i = 0; i < count; i++) {
        const ExpectationResult *result = &g_array_index(trial->results, ExpectationResult, i);
        if (result->failure) {
            print_result(request, trial, result);
        }
    }
    FOR_EACH (const Incident, incident, trial->incidents) {
        print_incident(request, trial, incident);
    }
}

static void print_unfired(const GPtrArray *unfired)
{
    g_autoptr(GString) sample = g_string_new(NULL);
    guint in_library = 0;
    FOR_EACH (const Named, named, unfired) {
        if (!is_from_library(named)) {
            g_autofree char *where = place_cite(named_start(named));
            printf("  never fired: %s ", named_kind(named));
            print_padded(label_of(named), 0);
            print_line(", at ", where);
        } else if (in_library++ < LIBRARY_SAMPLE) {
            g_string_append_printf(sample, "%s%s", sample->len ? ", " : "", label_of(named));
        }
    }
    if (in_library > LIBRARY_SAMPLE) {
        g_string_append_printf(sample, " and %u more", in_library - LIBRARY_SAMPLE);
    }
    if (in_library > 0) {
        print_line("  never fired in the library: ", sample->str);
    }
}

static void print_trials(const Request *request)
{
    const GPtrArray *trials = request->trials;
    for (guint i = 0; i < trials->len; i++) {
        const Trial *trial = trials->pdata[i];
        if (i == 0 || ends_file(trials, i - 1)) {
            print_line("", trial_path(trial));
        }
        print_trial(request, trial);
        if (ends_file(trials, i)) {
            g_autoptr(GPtrArray) unfired = trials_unfired(trials, trial->compilation);
            print_unfired(unfired);
        }
    }
    guint passed = count_passed(trials);
    guint unplayed = request->unplayed->len;
    printf("%u passed, %u failed", passed, trials->len - passed);
    if (unplayed > 0) {
        printf(", %u file%s could not be played", unplayed, unplayed == 1 ? "" : "s");
    }
    putchar('\n');
}

/* ---- As JSON --------------------------------------------------------------------------------- */

static void write_result(Json *json, const Request *request, const Trial *trial,
                         const ExpectationResult *result)
{
    json_open(json, NULL, '{');
    json_text(json, "name", result->expectation->title);
    json_bool(json, "ok", !result->is_to_blame);
    json_number(json, "held", result->held);
    json_number(json, "needed", result->needed);
    if (result->failure) {
        g_autofree char *replay = replay_command(trial, result->seed, request->sets);
        json_number(json, "seed", (double)result->seed);
        json_text(json, "failure", result->failure);
        json_text(json, "replay", replay);
    }
    json_close(json, '}');
}

static void write_tally(Json *json, const TallySummary *summary)
{
    static const char *const keys[MEASURE_COUNT] = {"count", "first", "last", "seconds"};
    json_open(json, NULL, '{');
    json_text(json, "id", summary->tally->named.id);
    json_number(json, "happened", summary->measures[MEASURE_FIRST].plays);
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        const Spread *spread = &summary->measures[measure];
        double unit = measure == MEASURE_TIMES ? 1 : MIEN_SECOND;
        if (spread->plays == 0) {
            json_text(json, keys[measure], NULL);
            continue;
        }
        json_open(json, keys[measure], '{');
        json_number(json, "least", (double)spread->least / unit);
        json_number(json, "mean", spread->total / spread->plays / unit);
        json_number(json, "most", (double)spread->most / unit);
        json_close(json, '}');
    }
    json_close(json, '}');
}

static void write_incident(Json *json, const Request *request, const Trial *trial,
                           const Incident *incident)
{
    g_autofree char *title = incident_title(incident);
    g_autofree char *replay = replay_command(trial, incident->seed, request->sets);
    json_open(json, NULL, '{');
    json_text(json, "kind", incident_word(incident));
    json_text(json, "name", title);
    json_number(json, "times", (double)incident->times);
    json_number(json, "seeds", incident->seeds);
    json_number(json, "seed", (double)incident->seed);
    json_number(json, "t", (double)incident->time / MIEN_SECOND);
    json_text(json, "entity", incident->entity);
    json_text(json, "replay", replay);
    json_close(json, '}');
}

static void write_trial(Json *json, const Request *request, const Trial *trial)
{
    json_open(json, NULL, '{');
    json_text(json, "file", trial_path(trial));
    json_text(json, "id", trial->scenario->named.id);
    json_bool(json, "ok", trial->passed);
    json_number(json, "seeds", trial->seeds);
    json_number(json, "held", trial->held);
    json_number(json, "needed", trial->needed);
    json_text(json, "error", trial->error ? trial->error->message : NULL);
    json_open(json, "expectations", '[');
    for (guint i = 0; i < trial->results->len; i++) {
        write_result(json, request, trial, &g_array_index(trial->results, ExpectationResult, i));
    }
    json_close(json, ']');
    json_open(json, "incidents", '[');
    FOR_EACH (const Incident, incident, trial->incidents) {
        write_incident(json, request, trial, incident);
    }
    json_close(json, ']');
    json_open(json, "tallies", '[');
    for (guint i = 0; i < trial->tallies->len; i++) {
        write_tally(json, &g_array_index(trial->tallies, TallySummary, i));
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_unfired(Json *json, const GPtrArray *unfired)
{
    FOR_EACH (const Named, named, unfired) {
        json_open(json, NULL, '{');
        json_text(json, "kind", named_kind(named));
        json_text(json, "id", named->id);
        json_text(json, "name", named->name);
        json_text(json, "file", named->place.source->path);
        json_bool(json, "library", is_from_library(named));
        json_close(json, '}');
    }
}

static void write_trials(const Invocation *invocation, const Request *request, ExitCode code)
{
    const GPtrArray *trials = request->trials;
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, code);
    guint passed = count_passed(trials);
    json_number(&json, "passed", passed);
    json_number(&json, "failed", trials->len - passed);
    json_number(&json, "unplayed", request->unplayed->len);
    json_open(&json, "scenarios", '[');
    FOR_EACH (const Trial, trial, trials) {
        write_trial(&json, request, trial);
    }
    json_close(&json, ']');
    json_open(&json, "unfired", '[');
    for (guint i = 0; i < trials->len; i++) {
        const Trial *trial = trials->pdata[i];
        if (ends_file(trials, i)) {
            g_autoptr(GPtrArray) unfired = trials_unfired(trials, trial->compilation);
            write_unfired(&json, unfired);
        }
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode add_trials(Request *request, const Compilation *compilation, uint32_t seeds)
{
    FOR_EACH (const Scenario, scenario, compilation->project->scenarios.list) {
        if (!scenario_is_playable(scenario) ||
            (request->scenario && !same_id(scenario->named.id, request->scenario))) {
            continue;
        }
        g_autoptr(GArray) overrides = read_overrides(compilation, scenario, request->sets);
        if (!overrides) {
            return EXIT_USAGE;
        }
        g_ptr_array_add(request->trials, trial_new(compilation, scenario, overrides, seeds));
    }
    return EXIT_FINE;
}

static void note_unplayed(Request *request, const char *path, const Compilation *compilation)
{
    Unplayed file = {path, compilation ? compilation->project->diagnostics : NULL,
                     g_strdup(last_complaint())};
    g_array_append_val(request->unplayed, file);
}

/* One bad file does not keep the others from being played. */
static ExitCode load_trials(Invocation *invocation, Request *request, uint32_t seeds)
{
    ExitCode worst = EXIT_FINE;
    for (char **path = invocation->arguments + 1; *path; path++) {
        const Compilation *compilation = NULL;
        ExitCode code = load_playable(invocation, *path, &compilation);
        code = code == EXIT_FINE ? add_trials(request, compilation, seeds) : code;
        worst = MAX(worst, code);
        if (code != EXIT_FINE) {
            note_unplayed(request, *path, compilation);
        }
    }
    if (worst == EXIT_FINE && request->trials->len == 0) {
        return complain_of_scenario(invocation->compilations->pdata[0], invocation->arguments[1],
                                    request->scenario);
    }
    return worst;
}

/* Gives EXIT_USAGE, with no trials, if the options or the files' names are bad. */
static ExitCode play_trials(Invocation *invocation, Request *request)
{
    uint64_t seeds = DEFAULT_SEEDS;
    uint32_t jobs = 0;
    bool is_read = read_integer("--seeds", request->seeds, 1, MOST_SEEDS, &seeds) &&
                   read_jobs(request->jobs, &jobs);
    ExitCode code = is_read ? load_trials(invocation, request, (uint32_t)seeds) : EXIT_USAGE;
    if (code == EXIT_USAGE && request->unplayed->len == 0) {
        note_unplayed(request, invocation->arguments[1], NULL);
    }
    if (!may_save(invocation, request->junit, FILE_JUNIT)) {
        g_clear_pointer(&request->junit, g_free);
        code = EXIT_USAGE;
    }
    if (code == EXIT_USAGE) {
        g_ptr_array_set_size(request->trials, 0);
        return code;
    }
    trials_run(request->trials, jobs, isatty(STDERR_FILENO) ? show_progress : NULL, NULL);
    return count_passed(request->trials) < request->trials->len ? EXIT_CONTENT : code;
}

/* The JUnit report is written however the run went, so that an older one cannot stand for it. */
static ExitCode report_trials(const Invocation *invocation, const Request *request, ExitCode code)
{
    if (request->junit) {
        g_autofree char *text = junit_text(request->trials, request->unplayed, request->sets);
        ExitCode saved = save_text(invocation, request->junit, FILE_JUNIT, text);
        code = MAX(code, saved);
    }
    if (invocation->json) {
        write_trials(invocation, request, code);
    } else if (request->trials->len > 0) {
        print_trials(request);
    }
    return code;
}

ExitCode run_test(Invocation *invocation)
{
    g_auto(Request) request = {.trials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free),
                               .unplayed = g_array_new(false, false, sizeof(Unplayed))};
    const GOptionEntry entries[] = {
        TEXT_OPTION("seeds", 0, &request.seeds, "Play the seeds from 1 to this, not 20", "N"),
        TEXT_OPTION("scenario", 0, &request.scenario, "Play only this one", "ID"),
        SET_OPTION(&request.sets),
        WITHOUT_OPTION(invocation),
        TEXT_OPTION("junit", 0, &request.junit, "Also write a JUnit report", "OUT"),
        JOBS_OPTION(&request.jobs),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    return report_trials(invocation, &request, play_trials(invocation, &request));
}
