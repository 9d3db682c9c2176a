/* mien train: learns a policy's weights, and writes them as a source file. */
#include "analysis/report/html.h"
#include "analysis/report/training_page.h"
#include "cli/commands/commands.h"
#include "cli/scenarios.h"
#include "compiler/source/weights_file.h"
#include "playtest/train/checkpoint_file.h"

#include <signal.h>
#include <unistd.h>

enum { MOST_JOBS = 256, BAR_WIDTH = 24, LINES_OF_PROGRESS = 10 };

#define MOST_STEPS UINT64_C(1000000000000)
#define NO_WEIGHTS "<mien version=\"1\"/>"

typedef struct Request {
    char *policy;
    char *steps;
    char *seed;
    char *jobs;
    char *output;
    char *report;
    CheckpointFile checkpoint;
    GHashTable *unsaved;
    uint64_t lines_shown;
} Request;

static void request_clear(Request *request)
{
    g_free(request->policy);
    g_free(request->steps);
    g_free(request->seed);
    g_free(request->jobs);
    g_free(request->output);
    g_free(request->report);
    g_free(request->checkpoint.path);
    g_clear_pointer(&request->unsaved, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* ---- Files ----------------------------------------------------------------------------------- */

/* Whether the output is a file that holds more than the policy's weights. */
static bool is_in_the_way(const Request *request)
{
    Destination destination = destination_of(request->output);
    g_free(destination.path);
    if (!destination.exists || destination.method == OUTPUT_STREAM) {
        return false;
    }
    g_autoptr(GBytes) bytes = file_read(request->output, (size_t)MAX_SOURCE_MIB << 20, NULL);
    return !bytes || !holds_only_weights(bytes, request->policy);
}

/* The weights are one of the inputs, which may_save would refuse. */
static bool check_output(const Invocation *invocation, const Request *request)
{
    if (is_in_the_way(request) && (!invocation->force || is_input(invocation, request->output))) {
        g_autofree char *found = file_describe(request->output);
        complain("'%s' holds something other than the weights of '%s': it is %s; write to another "
                 "file%s",
                 request->output, request->policy, found,
                 is_input(invocation, request->output) ? "" : ", or replace it with --force");
        return false;
    }
    g_autoptr(GError) error = NULL;
    if (!output_check(&(Output){request->output, FILE_WEIGHTS, .force = true}, &error)) {
        complain_of_output(error);
    }
    return !error;
}

/* The project may include the output file before that exists, so an empty source stands in for
 * it. */
static ExitCode load_for_training(Invocation *invocation, Request *request,
                                  const Compilation **loaded)
{
    request->unsaved =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    if (request->output && !is_in_the_way(request)) {
        g_hash_table_insert(request->unsaved, real_path(request->output),
                            g_bytes_new_static(NO_WEIGHTS, strlen(NO_WEIGHTS)));
    }
    invocation->unsaved = request->unsaved;
    invocation->training = request->policy;
    return load_playable(invocation, invocation->arguments[1], loaded);
}

static bool choose_output(const Invocation *invocation, Request *request, const Policy *policy)
{
    if (!request->output && !policy_weights_path(policy)) {
        complain("'%s' has no weights yet; say where to write them, with -o OUT", policy->named.id);
        return false;
    }
    if (!request->output) {
        request->output = g_strdup(policy_weights_path(policy));
    }
    request->checkpoint = checkpoint_file_for(request->output);
    if (request->report &&
        (same_file(request->report, request->output) ||
         (request->checkpoint.path && same_file(request->report, request->checkpoint.path)))) {
        complain("'%s' is named for two outputs", request->report);
        return false;
    }
    return check_output(invocation, request) && may_save(invocation, request->report, FILE_REPORT);
}

/* The file is checked again, since it may have changed during a long training. */
static bool save_weights(const Invocation *invocation, const Request *request, const char *source)
{
    if (!check_output(invocation, request)) {
        return false;
    }
    Output output = {request->output, FILE_WEIGHTS, .data = source, strlen(source), .force = true};
    g_autoptr(GError) error = NULL;
    if (!write_outputs(&output, 1, &error)) {
        complain("%s", error->message);
    }
    return !error;
}

static bool save_checkpoint(Request *request, const Training *training)
{
    g_autoptr(GError) error = NULL;
    if (!checkpoint_file_save(&request->checkpoint, training, &error)) {
        complain("%s", error->message);
    }
    return !error;
}

static bool resume(Request *request, Training *training)
{
    ResumeResult found = checkpoint_file_resume(&request->checkpoint, training);
    if (found == CHECKPOINT_IN_THE_WAY) {
        complain("'%s' is in the way of the checkpoint; move it", request->checkpoint.path);
        return false;
    }
    if (found == CHECKPOINT_RESUMED) {
        fprintf(stderr, "Resuming after %s steps.\n",
                count_text(training_progress(training)->steps).text);
    } else if (found == CHECKPOINT_UNFIT) {
        fputs("Starting afresh: the checkpoint is damaged, or of other sources, steps or seed.\n",
              stderr);
    }
    return save_checkpoint(request, training);
}

/* ---- Progress and results -------------------------------------------------------------------- */

static void show_progress(void *data, const Training *training)
{
    Request *request = data;
    const TrainingProgress *progress = training_progress(training);
    bool is_due = checkpoint_file_is_due(&request->checkpoint);
    if (is_due) {
        save_checkpoint(request, training);
    }
    uint64_t done = MIN(progress->steps, progress->wanted);
    uint64_t lines = done * LINES_OF_PROGRESS / progress->wanted;
    bool is_terminal = isatty(STDERR_FILENO);
    if (is_terminal || is_due || lines > request->lines_shown) {
        Round recent = progress_recent_mean(progress, NULL);
        g_autofree char *filled = g_strnfill(done * BAR_WIDTH / progress->wanted, '#');
        fprintf(stderr, "%s[%-*s] %s steps, reward %s, %.0f%% finished%s", is_terminal ? "\r" : "",
                BAR_WIDTH, filled, count_text(progress->steps).text,
                figure_text(recent.reward).text, 100 * recent.finished,
                is_terminal ? "\033[K" : "\n");
    }
    request->lines_shown = lines;
}

static void print_row(const char *indent, const char *name, double before, double after)
{
    const int width = 32;
    fputs(indent, stdout);
    print_padded(name, width - (int)strlen(indent));
    printf(" %10s %10s\n", figure_text(before).text, figure_text(after).text);
}

static void print_result(const Request *request, const TrainingProgress *progress, bool is_included)
{
    g_autofree double *earned = g_new(double, progress->reward_count);
    Round first = g_array_index(progress->curve, Round, 0);
    Round last = progress_recent_mean(progress, earned);
    printf("%-32s %10s %10s\n", "An episode, on average", "untrained", "trained");
    print_row("  ", "seconds", first.seconds, last.seconds);
    print_row("  ", "share finished", first.finished, last.finished);
    print_row("  ", "reward", first.reward, last.reward);
    for (uint32_t part = 0; part < progress->reward_count; part++) {
        print_row("    ", progress_reward_name(progress, part),
                  g_array_index(progress->earned, double, part), earned[part]);
    }
    printf("Wrote ");
    print_padded(request->output, 0);
    printf(", after %s steps.%s\n", count_text(progress->steps).text,
           is_included ? "" : " Include it in the project.");
}

static void write_round(Json *json, const TrainingProgress *progress, guint index)
{
    const Round *round = &g_array_index(progress->curve, Round, index);
    json_open(json, NULL, '{');
    json_number(json, "steps", (double)round->steps);
    json_number(json, "episodes", (double)round->episodes);
    json_number(json, "reward", round->reward);
    json_number(json, "deviation", round->deviation);
    json_number(json, "seconds", round->seconds);
    json_number(json, "finished", round->finished);
    json_number(json, "entropy", round->entropy);
    json_open(json, "earned", '[');
    for (uint32_t part = 0; part < progress->reward_count; part++) {
        json_number(json, NULL,
                    g_array_index(progress->earned, double, index * progress->reward_count + part));
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_result(const Invocation *invocation, const Training *training,
                         const GError *error, ExitCode code)
{
    const TrainingProgress *progress = training_progress(training);
    g_autofree char *command = training_command(training);
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, code);
    json_text(&json, "error", error ? error->message : NULL);
    json_text(&json, "policy", progress->policy->named.id);
    json_text(&json, "command", command);
    json_number(&json, "steps", (double)progress->steps);
    json_open(&json, "rewards", '[');
    for (uint32_t part = 0; part < progress->reward_count; part++) {
        json_text(&json, NULL, progress_reward_name(progress, part));
    }
    json_close(&json, ']');
    json_open(&json, "curve", '[');
    for (guint i = 0; i < progress->curve->len; i++) {
        write_round(&json, progress, i);
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

/* ---- The command ----------------------------------------------------------------------------- */

static Training *running;

static void interrupt(G_GNUC_UNUSED int number)
{
    training_cancel(running);
}

/* Makes the first SIGINT or SIGTERM cancel the training; a second one ends the program. Null
 * restores the default handling. */
static void cancel_on_signal(Training *training)
{
    struct sigaction action = {.sa_handler = training ? interrupt : SIG_DFL,
                               .sa_flags = (int)SA_RESETHAND};
    running = training ? training : running;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static ExitCode save_report(const Invocation *invocation, const Request *request,
                            const Training *training)
{
    g_autofree char *page = request->report ? training_page(training) : NULL;
    return page ? save_text(invocation, request->report, FILE_REPORT, page) : EXIT_FINE;
}

/* The checkpoint is removed only once everything is written, so that a failed write does not cost a
 * second training. */
static ExitCode train(const Invocation *invocation, Request *request, Training *training,
                      GError **error)
{
    bool is_done = training_run(training, show_progress, request, error);
    fputs(isatty(STDERR_FILENO) ? "\r\033[K" : "", stderr);
    if (is_done) {
        g_autofree char *source = training_source(training);
        if (!save_weights(invocation, request, source) ||
            save_report(invocation, request, training) != EXIT_FINE) {
            save_checkpoint(request, training);
            return EXIT_USAGE;
        }
    } else if (g_error_matches(*error, TRAINING_ERROR, TRAINING_CANCELLED)) {
        if (save_checkpoint(request, training)) {
            complain("interrupted after %s steps%s",
                     count_text(training_progress(training)->steps).text,
                     request->checkpoint.path ? "; the same command goes on from there" : "");
        }
        save_report(invocation, request, training);
        return EXIT_INTERRUPTED;
    } else {
        complain("%s. Nothing was written.", (*error)->message);
    }
    checkpoint_file_remove(&request->checkpoint);
    return *error ? EXIT_CONTENT : EXIT_FINE;
}

static ExitCode train_and_report(const Invocation *invocation, Request *request,
                                 const Compilation *compilation, const TrainingOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Training) training = training_new(compilation, options, &error);
    if (!training) {
        complain("%s", error->message);
        bool exists = g_hash_table_contains(compilation->project->policies.by_id, request->policy);
        return finish_with_status(invocation, exists ? EXIT_CONTENT : EXIT_USAGE);
    }
    const TrainingProgress *progress = training_progress(training);
    cancel_on_signal(training);
    bool is_ready =
        choose_output(invocation, request, progress->policy) && resume(request, training);
    ExitCode code = is_ready ? train(invocation, request, training, &error) : EXIT_USAGE;
    cancel_on_signal(NULL);
    if (invocation->json) {
        write_result(invocation, training, error, code);
    } else if (code == EXIT_FINE) {
        print_result(request, progress, is_input(invocation, request->output));
    }
    return code;
}

ExitCode run_train(Invocation *invocation)
{
    g_auto(Request) request = {0};
    const GOptionEntry entries[] = {
        TEXT_OPTION("policy", 0, &request.policy, "The policy to train", "ID"),
        TEXT_OPTION("output", 'o', &request.output,
                    "Write the weights here, not over those that the project includes", "OUT"),
        TEXT_OPTION("steps", 0, &request.steps, "Take this many steps, not the policy's own", "N"),
        TEXT_OPTION("seed", 0, &request.seed, "Use this seed, not 1", "S"),
        TEXT_OPTION("report", 0, &request.report, "Also plot the learning curve, as HTML", "OUT"),
        TEXT_OPTION("jobs", 'j', &request.jobs, "Use this many threads, not every core", "N"),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    TrainingOptions options = {.seed = 1};
    uint64_t jobs = 0;
    if (!read_integer("--steps", request.steps, 1, MOST_STEPS, &options.steps) ||
        !read_integer("--seed", request.seed, 0, UINT64_MAX, &options.seed) ||
        !read_integer("--jobs", request.jobs, 1, MOST_JOBS, &jobs)) {
        return EXIT_USAGE;
    }
    if (!request.policy) {
        return complain("say which policy to train, with --policy ID");
    }
    options.threads = (uint32_t)jobs;
    const Compilation *compilation = NULL;
    ExitCode code = load_for_training(invocation, &request, &compilation);
    return code == EXIT_FINE ? train_and_report(invocation, &request, compilation, &options)
                             : finish_with_status(invocation, code);
}
