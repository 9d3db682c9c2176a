/* mien replay: plays what a game recorded, tells what happened, and may write a trace. */
#include "playtest/replay/replay.h"
#include "cli/commands/commands.h"
#include "cli/scenarios.h"
#include "playtest/sim/story.h"
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer.h"

typedef struct Request {
    char *trace;
    char *sample;
    char *until;
    char *save;
    gboolean all;
    gboolean plain;

    mien_time interval;
    mien_time end;
    const Compilation *content; /* or null */
    bool is_replaced;           /* that is not what the game played */
} Request;

static void request_clear(Request *request)
{
    g_free(request->trace);
    g_free(request->sample);
    g_free(request->until);
    g_free(request->save);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static const Compilation *find_source(void *data, uint64_t checksum)
{
    const Request *request = data;
    bool is_it = request->content && blob_checksum(request->content) == checksum;
    return is_it ? request->content : NULL;
}

/* ---- The result ------------------------------------------------------------------------------ */

static void write_result(const Invocation *invocation, const Request *request, const Replay *replay,
                         ExitCode code)
{
    const ReplayProgress *progress = replay_progress(replay);
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, code);
    json_number(&json, "from", (double)progress->start / MIEN_SECOND);
    json_number(&json, "to", (double)replay_play(replay)->now / MIEN_SECOND);
    json_number(&json, "calls", (double)progress->calls);
    json_number(&json, "checks", (double)progress->checks);
    json_number(&json, "gaps", progress->gaps);
    json_bool(&json, "cut_short",
              progress->is_at_end && recording_leftover(replay_recording(replay)) > 0);
    json_bool(&json, "other_content", request->is_replaced);
    if (progress->divergence) {
        g_autofree char *recorded = NULL;
        g_autofree char *replayed = NULL;
        if (request->is_replaced) {
            replay_contrast(replay, &recorded, &replayed);
        }
        json_open(&json, "difference", '{');
        json_number(&json, "t", (double)progress->divergence->time / MIEN_SECOND);
        json_text(&json, "recorded", recorded);
        json_text(&json, "replayed", replayed);
        json_text(&json, "cause", progress->divergence->cause);
        json_close(&json, '}');
    }
    json_close(&json, '}');
}

static void print_difference(const Replay *replay, const Divergence *divergence)
{
    printf("The first difference is at %s.", clock_text(divergence->time).text);
    if (divergence->cause) {
        printf(" The content is the same, but %s.\n", divergence->cause);
        return;
    }
    char *decisions[2];
    replay_contrast(replay, &decisions[0], &decisions[1]);
    for (int i = 0; i < 2; i++) {
        fputs(i == 0 ? "\n  In the game:        " : "\n  With this content:  ", stdout);
        print_padded(decisions[i] ? decisions[i] : "nothing happens then", 0);
        g_free(decisions[i]);
    }
    putchar('\n');
}

static void print_result(const Request *request, const Replay *replay)
{
    const ReplayProgress *progress = replay_progress(replay);
    printf("\nPlayed %" G_GUINT64_FORMAT " calls, from %s to %s.\n", progress->calls,
           clock_text(progress->start).text, clock_text(replay_play(replay)->now).text);
    if (progress->gaps > 0) {
        printf("The game's buffer overflowed %s. Give it more room, or drain it more often.\n",
               times_text(progress->gaps).text);
    }
    if (progress->is_at_end && recording_leftover(replay_recording(replay)) > 0) {
        puts("The recording is cut short, as by a crash. It was played up to the cut.");
    }
    if (progress->divergence) {
        print_difference(replay, progress->divergence);
    } else {
        puts(request->is_replaced ? "With this content, everyone does as they did in the game."
                                  : "Every check matches the game's.");
    }
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode write_save(const Invocation *invocation, const char *path, mien_world *world)
{
    uint64_t size = 0;
    if (mien_save(world, MIEN_WORLD, NULL, 0, &size) != MIEN_OK) {
        return complain("the recording ends in the middle of a step, where nothing can be saved; "
                        "stop before that with --until");
    }
    g_autofree void *save = g_malloc(size);
    mien_save(world, MIEN_WORLD, save, size, &size);
    return save_outputs(invocation, &(Output){path, FILE_SAVE, .data = save, .size = size}, 1);
}

static ExitCode complain_of_recording(const GError *error)
{
    complain("%s", error->message);
    return error->code == RECORDING_UNREADABLE ? EXIT_USAGE : EXIT_CONTENT;
}

/* Plays a slice at a time, so that it stops soon after the output or the trace fails. What came
 * before any damage is kept. */
static ExitCode play_to_end(const Request *request, Replay *replay, TraceWriter *trace)
{
    g_autoptr(GError) error = NULL;
    ExitCode code = EXIT_FINE;
    const Play *play = NULL;
    do {
        if (!replay_advance(replay, MIN(play ? play->now + PLAY_SLICE : 0, request->end), &error)) {
            code = complain_of_recording(error);
            g_clear_error(&error);
        }
        play = replay_play(replay);
        if (ferror(stdout) || (trace && !trace_writer_check(trace, &error))) {
            return error ? complain("%s", error->message) : EXIT_USAGE;
        }
    } while (!code && !replay_progress(replay)->is_at_end && (!play || play->now < request->end));
    if (!play) {
        return EXIT_CONTENT;
    }
    replay_finish(replay);
    bool is_whole = !trace || trace_writer_finish(trace, replay_play(replay), NULL, &error);
    return is_whole ? code : complain("%s", error->message);
}

static ExitCode play_request(const Invocation *invocation, Request *request, Recording *recording,
                             TraceWriter *trace)
{
    g_autoptr(Story) story =
        story_new(&(StoryOptions){print_sentence, .tells_repeats = request->all});
    Observer observers[] = {invocation->json ? (Observer){0} : story_observer(story),
                            trace ? trace_writer_observer(trace) : (Observer){0}};
    ReplayOptions options = {observers, G_N_ELEMENTS(observers),
                             request->is_replaced ? request->content : NULL, find_source, request};
    g_autoptr(Replay) replay = replay_new(recording, &options);
    ExitCode code = play_to_end(request, replay, trace);
    if (code == EXIT_USAGE || !replay_play(replay)) {
        return finish_with_status(invocation, code);
    }
    if (code == EXIT_FINE && request->save) {
        code = write_save(invocation, request->save, replay_play(replay)->world);
    }
    code = code == EXIT_FINE && replay_progress(replay)->divergence ? EXIT_CONTENT : code;
    if (invocation->json) {
        write_result(invocation, request, replay, code);
    } else {
        print_result(request, replay);
    }
    return code;
}

static ExitCode load_content(Invocation *invocation, Request *request, Recording *recording)
{
    const char *path = invocation->arguments[2];
    if (!path) {
        bool needs_source = invocation->without || invocation->translation;
        return needs_source ? complain("--without and --translation need a source: name it after "
                                       "the recording")
                            : EXIT_FINE;
    }
    ExitCode code = load_explainable(invocation, path, &request->content);
    request->is_replaced =
        code == EXIT_FINE && !recording_has_blob(recording, blob_checksum(request->content));
    if (request->is_replaced) {
        complain("'%s' was made with another blob than that of '%s', so this is what would have "
                 "happened",
                 recording_name(recording), path);
    }
    return code;
}

/* This looks at the start before any trace is replaced. */
static ExitCode open_recording(Invocation *invocation, Recording **recording)
{
    g_autoptr(GError) error = NULL;
    const char *path = invocation->arguments[1];
    Source *source = NULL;
    g_ptr_array_add(invocation->compilations, compilation_for_input(path, &source));
    *recording = recording_open(path, &error);
    const Chunk *first = *recording ? recording_next(*recording, &error) : NULL;
    while (first && first->header.is_gap) {
        first = recording_next(*recording, &error);
    }
    if (first) {
        recording_rewind(*recording);
        return EXIT_FINE;
    }
    if (!error) {
        complain("'%s' is empty, or cut short before its first save", path);
    }
    return error ? complain_of_recording(error) : EXIT_CONTENT;
}

ExitCode run_replay(Invocation *invocation)
{
    g_auto(Request) request = {.end = MIEN_MAX_TIME};
    const GOptionEntry entries[] = {
        TEXT_OPTION("trace", 0, &request.trace, "Write everything to this SQLite file", "DB"),
        TEXT_OPTION("sample", 0, &request.sample, "Trace traits and positions this often", "TIME"),
        {"plain", 0, 0, G_OPTION_ARG_NONE, &request.plain,
         "Never pack the trace, so that SQL can read all of it", NULL},
        TEXT_OPTION("until", 0, &request.until, "End with the step that reaches this time", "TIME"),
        TEXT_OPTION("save", 0, &request.save, "Save the world as it is at the end", "OUT"),
        WITHOUT_OPTION(invocation),
        TRANSLATION_OPTION(invocation),
        {"all", 0, 0, G_OPTION_ARG_NONE, &request.all, "Tell every repeat", NULL},
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!read_time("--until", request.until, &request.end) ||
        !read_time("--sample", request.sample, &request.interval)) {
        return EXIT_USAGE;
    }
    if (request.sample && (!request.trace || request.interval == 0)) {
        return complain("--sample takes a time above zero, and goes with --trace");
    }
    if (request.plain && !request.trace) {
        return complain("--plain goes with --trace");
    }
    g_autoptr(Recording) recording = NULL;
    ExitCode code = open_recording(invocation, &recording);
    code = code == EXIT_FINE ? load_content(invocation, &request, recording) : code;
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    if (!may_save(invocation, request.trace, FILE_TRACE) ||
        !may_save(invocation, request.save, FILE_SAVE)) {
        return EXIT_USAGE;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(TraceWriter) trace =
        request.trace ? trace_writer_new(request.trace, invocation->force, request.interval, &error)
                      : NULL;
    if (trace && request.plain) {
        trace_writer_pack_after(trace, NEVER_PACK);
    }
    return error ? complain_of_output(error)
                 : play_request(invocation, &request, g_steal_pointer(&recording), trace);
}
