/* mien tune: varies numbers until the expectations hold, or plots what one of them does. */
#include "cli/commands/commands.h"
#include "cli/commands/tune_print.h"
#include "cli/scenarios.h"

#include <unistd.h>

enum { PLOT_SEEDS = 10, MOST_TRIES = 100000 };

/* A log gets a line of progress this often. */
enum { LOG_MICROSECONDS = 10000000 };

typedef struct TuneOptions {
    char **vary;
    char *output;
    char *scenario;
    char *expect;
    char *seeds;
    char *tries;
    char *margin;
    char *jobs;
    gboolean plot;
} TuneOptions;

static void tune_options_clear(TuneOptions *options)
{
    g_strfreev(options->vary);
    g_free(options->output);
    g_free(options->scenario);
    g_free(options->expect);
    g_free(options->seeds);
    g_free(options->tries);
    g_free(options->margin);
    g_free(options->jobs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TuneOptions, tune_options_clear)

static bool show_progress(void *data, const TuneProgress *progress)
{
    gint64 *next_line = data;
    bool is_terminal = isatty(STDERR_FILENO);
    if (is_terminal || g_get_monotonic_time() >= *next_line) {
        fprintf(stderr, "%s%u tries, %" G_GUINT64_FORMAT " plays: %s%s", is_terminal ? "\r" : "",
                progress->tries, progress->plays, progress->stage, is_terminal ? "\033[K" : "\n");
        *next_line = g_get_monotonic_time() + LOG_MICROSECONDS;
    }
    return true;
}

static void clear_progress(void)
{
    fputs(isatty(STDERR_FILENO) ? "\r\033[K" : "", stderr);
}

static ExitCode finish_with_error(const Invocation *invocation, const GError *error)
{
    complain("%s", error->message);
    bool is_content = g_error_matches(error, TUNE_ERROR, TUNE_BAD_CONTENT);
    return finish_with_status(invocation, is_content ? EXIT_CONTENT : EXIT_USAGE);
}

/* ---- Reading the options --------------------------------------------------------------------- */

static bool read_settings(const TuneOptions *options, TuneRequest *request)
{
    uint64_t seeds = options->plot ? PLOT_SEEDS : DEFAULT_SEEDS;
    uint64_t tries = 0;
    if (!options->vary || (options->plot && options->vary[1])) {
        complain(options->vary ? "--plot takes one --vary"
                               : "name a number to vary, as in --vary fish.weight=0..1");
        return false;
    }
    if (options->margin &&
        (number_parse(options->margin, NUMBER_PLAIN, &request->margin) != NUMBER_OK ||
         request->margin < 0 || request->margin > 0.5)) {
        complain("--margin takes a share from 0 to 50%%, not '%s'", options->margin);
        return false;
    }
    bool is_read = read_integer("--seeds", options->seeds, 1, MOST_TUNING_SEEDS, &seeds) &&
                   read_integer("--tries", options->tries, 2, MOST_TRIES, &tries) &&
                   read_jobs(options->jobs, &request->threads);
    request->seeds = (uint32_t)seeds;
    request->tries = (uint32_t)tries;
    return is_read;
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode plot(const Invocation *invocation, const TuneRequest *request, const char *output)
{
    if (!may_save(invocation, output, FILE_REPORT)) {
        return finish_with_status(invocation, EXIT_USAGE);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Sweep) result = sweep(request, &error);
    clear_progress();
    if (!result) {
        return finish_with_error(invocation, error);
    }
    g_autofree char *page = sweep_page(result);
    if (output && save_text(invocation, output, FILE_REPORT, page) != EXIT_FINE) {
        return finish_with_status(invocation, EXIT_USAGE);
    }
    print_sweep(invocation, result);
    return EXIT_FINE;
}

/* An earlier tuning may be one of the inputs, which save_outputs would refuse to replace. */
static ExitCode search(const Invocation *invocation, const TuneRequest *request)
{
    Output output = {request->output, FILE_TUNING, .force = invocation->force};
    g_autoptr(GError) error = NULL;
    bool is_rewrite =
        output.path && is_input(invocation, output.path) && file_is(output.path, FILE_TUNING);
    if (is_rewrite ? !output_check(&output, &error)
                   : !may_save(invocation, output.path, FILE_TUNING)) {
        return finish_with_status(invocation, error ? complain_of_output(error) : EXIT_USAGE);
    }
    g_autoptr(Tuning) tuning = tune(request, &error);
    clear_progress();
    if (!tuning) {
        return finish_with_error(invocation, error);
    }
    output.data = g_bytes_get_data(tuning->bytes, &output.size);
    if (output.path && tuning->verdict == TUNE_HOLDS && !write_outputs(&output, 1, &error)) {
        TuneRequest unsaved = *request;
        unsaved.output = NULL;
        if (!invocation->json) {
            print_tuning(invocation, &unsaved, tuning);
        }
        return finish_with_status(invocation, complain_of_output(error));
    }
    print_tuning(invocation, request, tuning);
    return tuning->verdict == TUNE_HOLDS ? EXIT_FINE : EXIT_CONTENT;
}

static ExitCode tune_file(Invocation *invocation, const TuneOptions *options)
{
    const char *path = invocation->arguments[1];
    gint64 next_line = g_get_monotonic_time() + LOG_MICROSECONDS;
    TuneRequest request = {.scenario = options->scenario,
                           .aim = options->expect,
                           .margin = DEFAULT_MARGIN,
                           .progress = show_progress,
                           .data = &next_line};
    if (!read_settings(options, &request)) {
        return EXIT_USAGE;
    }
    ExitCode code = load_playable(invocation, path, &request.compilation);
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    if (!find_scenario(request.compilation, request.scenario)) {
        return complain_of_scenario(request.compilation, path, request.scenario);
    }
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(GError) error = NULL;
    request.parameters = parameters_read(pool, request.compilation, options->vary, &error);
    if (!request.parameters) {
        return finish_with_error(invocation, error);
    }
    if (options->plot) {
        return plot(invocation, &request, options->output);
    }
    request.output = options->output;
    request.output_joins_project = request.output && would_be_included(invocation, request.output);
    return search(invocation, &request);
}

ExitCode run_tune(Invocation *invocation)
{
    g_auto(TuneOptions) options = {0};
    const GOptionEntry entries[] = {
        LIST_OPTION("vary", &options.vary, "A number that may change, and its range; repeatable",
                    "NAME=LEAST..MOST"),
        TEXT_OPTION("output", 'o', &options.output,
                    "Write the overrides to this file; with --plot, an HTML page", "OUT"),
        TEXT_OPTION("scenario", 0, &options.scenario, "Play only this one", "ID"),
        TEXT_OPTION("expect", 0, &options.expect,
                    "Mend only this expectation; with --plot, plot only this or a tally", "NAME"),
        {"plot", 0, 0, G_OPTION_ARG_NONE, &options.plot,
         "Search for nothing, and plot how outcomes depend on the number", NULL},
        TEXT_OPTION("seeds", 0, &options.seeds, "Tune on this many, not 20; plot on 10", "N"),
        TEXT_OPTION("tries", 0, &options.tries,
                    "Stop searching after this many; with --plot, how many values", "N"),
        TEXT_OPTION("margin", 0, &options.margin,
                    "Keep this share of the range from failing, not 0.05", "SHARE"),
        JOBS_OPTION(&options.jobs),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    return parse_options(invocation, entries, NULL) ? tune_file(invocation, &options)
                                                    : invocation->early_exit;
}
