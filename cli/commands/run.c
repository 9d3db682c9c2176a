/* mien run: plays one scenario, and tells what happens. */
#include "cli/commands/commands.h"
#include "cli/scenarios.h"
#include "playtest/sim/expectations.h"
#include "playtest/sim/story.h"
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer.h"

enum { MOST_REPEATS = 20 };

typedef struct Request {
    char *scenario;
    char *seed;
    char *until;
    char *follow;
    char *trace;
    char *sample;
    char **sets;
    gboolean all;
    gboolean plain;

    const Compilation *compilation;
    const Scenario *chosen;
    GArray *overrides;
    Slots follows;
    mien_time interval;
    PlayOptions options;
} Request;

static void request_clear(Request *request)
{
    g_free(request->scenario);
    g_free(request->seed);
    g_free(request->until);
    g_free(request->follow);
    g_free(request->trace);
    g_free(request->sample);
    g_strfreev(request->sets);
    g_clear_pointer(&request->overrides, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* ---- As JSON lines --------------------------------------------------------------------------- */

static void open_line(Json *json, mien_time time, const char *kind)
{
    json_open(json, NULL, '{');
    json_number(json, "t", (double)time / MIEN_SECOND);
    json_text(json, "kind", kind);
}

static const char *key_of_what(uint32_t kind)
{
    switch (kind) {
    case MIEN_LOST:
        return "what";
    case MIEN_EVENT:
    case MIEN_PERCEIVED:
        return "event";
    case MIEN_RULE:
        return "rule";
    case MIEN_SAY:
        return "line";
    case MIEN_APPLIED:
    case MIEN_REMOVED:
        return "status";
    case MIEN_CHANGE:
        return "trait";
    case MIEN_GAVE_UP:
    case MIEN_OUT_OF_BUDGET:
        return "goal";
    default:
        return "action";
    }
}

static void write_numbers(Json *json, const mien_notice *notice)
{
    if (notice->kind == MIEN_START || notice->kind == MIEN_JOIN) {
        json_number(json, "score", notice->value);
    } else if (notice->kind == MIEN_PERFORM || notice->kind == MIEN_SAY) {
        json_number(json, "duration", notice->detail);
    } else if (notice->kind == MIEN_EVENT) {
        json_number(json, "amount", notice->value);
        json_bool(json, "rumour", is_retelling(notice));
    } else if (notice->kind == MIEN_LOST) {
        static const char *const losses[] = {"event",    "rumour", "effect",  "tie",     "memory",
                                             "absentee", "status", "history", "targets", "answer"};
        json_text(json, "lost", losses[(int)CLAMP(notice->detail, 0, MIEN_LOST_ANSWER)]);
        json_number(json, "count", notice->detail < MIEN_LOST_EFFECT ? 1 : notice->value);
    } else if (notice->kind == MIEN_PERCEIVED) {
        json_number(json, "confidence", notice->value);
    } else if (notice->kind == MIEN_APPLIED || notice->kind == MIEN_REMOVED) {
        json_number(json, "stacks", notice->value);
        json_number(json, "duration", notice->detail);
    } else if (notice->kind == MIEN_CHANGE) {
        json_number(json, "from", notice->detail);
        json_number(json, "to", notice->value);
    }
}

static void write_speech(Json *json, const Play *play, const mien_notice *notice)
{
    const PlayEntity *about = play_entity(play, notice->about);
    g_autofree char *text = said_text(play, notice);
    json_text(json, "about", about ? about->id : NULL);
    json_text(json, "key", said_option(play, notice)->line->key);
    json_text(json, "text", text);
}

static void write_notice(void *data, Play *play, const mien_notice *notice)
{
    const Request *request = data;
    const PlayEntity *actor = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    if (!is_followed(request->follows, actor, target)) {
        return;
    }
    Json json = {0};
    open_line(&json, notice->time, notice_word(notice->kind));
    json_text(&json, "actor", actor ? actor->id : NULL);
    json_text(&json, key_of_what(notice->kind), notice_what(play, notice));
    json_text(&json, "target", target ? target->id : NULL);
    if (notice->cause) {
        json_text(&json, "cause", notice_cause(play, notice));
    }
    if (notice->kind == MIEN_SAY) {
        write_speech(&json, play, notice);
    }
    write_numbers(&json, notice);
    json_close(&json, '}');
}

static void write_remark(void *data, Play *play, const PlayEntity *entity, const char *text)
{
    const Request *request = data;
    if (is_followed(request->follows, entity, NULL)) {
        Json json = {0};
        open_line(&json, play->now, "remark");
        json_text(&json, "actor", entity ? entity->id : NULL);
        json_text(&json, "text", text);
        json_close(&json, '}');
    }
}

static Observer json_observer(Request *request)
{
    uint32_t usual = MIEN_POST_ACTIONS | MIEN_POST_GOALS | MIEN_POST_LINES | NOTICE_BIT(MIEN_EVENT);
    return (Observer){.data = request,
                      .notices = request->all ? MIEN_POST_ALL : usual,
                      .on_notice = write_notice,
                      .on_remark = write_remark};
}

static void write_expectations(Play *play, const ExpectationChecker *checker)
{
    for (guint i = 0; i < play->scenario->expectations->len; i++) {
        const Expectation *expectation = play->scenario->expectations->pdata[i];
        g_autofree char *failure = expectation_failure(checker, play, i);
        Json json = {0};
        open_line(&json, play->now, "expectation");
        json_text(&json, "name", expectation->title);
        json_bool(&json, "held", !failure);
        json_text(&json, "failure", failure);
        json_close(&json, '}');
    }
}

/* ---- As a story ------------------------------------------------------------------------------ */

static void print_repeats(const Story *story)
{
    g_autoptr(GPtrArray) repeats = story_repeats(story);
    if (repeats->len > 0) {
        puts("\nNot told every time (--all does that):");
    }
    for (guint i = 0; i < MIN(repeats->len, MOST_REPEATS); i++) {
        const Repeat *repeat = repeats->pdata[i];
        printf("  ");
        print_padded(repeat->sentence, 0);
        printf(": %s, from %s to %s\n", times_text(repeat->times).text,
               clock_text(repeat->first).text, clock_text(repeat->last).text);
    }
    if (repeats->len > MOST_REPEATS) {
        printf("  and %u more\n", repeats->len - MOST_REPEATS);
    }
}

static void print_expectations(Play *play, const ExpectationChecker *checker)
{
    const GPtrArray *expectations = play->scenario->expectations;
    if (expectations->len == 0) {
        return;
    }
    puts("\nExpectations:");
    guint held = 0;
    for (guint i = 0; i < expectations->len; i++) {
        const Expectation *expectation = expectations->pdata[i];
        g_autofree char *failure = expectation_failure(checker, play, i);
        printf("  %s  ", failure ? "FAIL" : "ok  ");
        print_padded(expectation->title, 0);
        fputs(failure ? ": " : "", stdout);
        print_padded(failure ? failure : "", 0);
        putchar('\n');
        held += !failure;
    }
    printf("%u of %u held.\n", held, expectations->len);
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode read_request(Invocation *invocation, Request *request)
{
    const char *path = invocation->arguments[1];
    PlayOptions *options = &request->options;
    options->seed = 1;
    options->has_end = request->until != NULL;
    if (!read_integer("--seed", request->seed, 0, UINT64_MAX, &options->seed) ||
        !read_time("--until", request->until, &options->end) ||
        !read_time("--sample", request->sample, &request->interval)) {
        return EXIT_USAGE;
    }
    if (request->sample && (!request->trace || request->interval == 0)) {
        return complain("--sample takes a time above zero, and goes with --trace");
    }
    if (request->plain && !request->trace) {
        return complain("--plain goes with --trace");
    }
    ExitCode code = load_playable(invocation, path, &request->compilation);
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    request->chosen = find_scenario(request->compilation, request->scenario);
    if (!request->chosen) {
        return complain_of_scenario(request->compilation, path, request->scenario);
    }
    if (request->follow && !find_slots(request->chosen, request->follow, &request->follows)) {
        return EXIT_USAGE;
    }
    request->overrides = read_overrides(request->compilation, request->chosen, request->sets);
    options->overrides = request->overrides;
    return request->overrides ? EXIT_FINE : EXIT_USAGE;
}

/* Plays a slice at a time, so that it stops soon after the output or the trace fails. */
static ExitCode play_to_end(Play *play, TraceWriter *trace, const ExpectationChecker *checker)
{
    g_autoptr(GError) error = NULL;
    for (mien_time until = 0; !play_is_over(play); until += PLAY_SLICE) {
        if (!play_advance(play, until, &error)) {
            complain("%s", error->message);
            return EXIT_CONTENT;
        }
        if (ferror(stdout) || (trace && !trace_writer_check(trace, &error))) {
            return error ? complain("%s", error->message) : EXIT_USAGE;
        }
    }
    bool is_whole = !trace || trace_writer_finish(trace, play, checker, &error);
    return is_whole ? EXIT_FINE : complain("%s", error->message);
}

static ExitCode play_request(const Invocation *invocation, Request *request)
{
    g_autoptr(GError) error = NULL;
    if (!may_save(invocation, request->trace, FILE_TRACE)) {
        return EXIT_USAGE;
    }
    g_autoptr(TraceWriter) trace =
        request->trace
            ? trace_writer_new(request->trace, invocation->force, request->interval, &error)
            : NULL;
    if (error) {
        return complain_of_output(error);
    }
    if (request->plain) {
        trace_writer_pack_after(trace, NEVER_PACK);
    }
    g_autoptr(ExpectationChecker) checker = expectation_checker_new(request->chosen);
    g_autoptr(Story) story =
        story_new(&(StoryOptions){print_sentence, NULL, request->all, request->follows});
    Observer observers[] = {expectation_checker_observer(checker),
                            invocation->json ? json_observer(request) : story_observer(story),
                            trace ? trace_writer_observer(trace) : (Observer){0}};
    PlayOptions options = request->options;
    options.threads = g_get_num_processors();
    options.observers = observers;
    options.observer_count = G_N_ELEMENTS(observers);
    g_autoptr(Play) play = play_new(request->compilation, request->chosen, &options, &error);
    if (!play) {
        complain("%s", error->message);
        return EXIT_CONTENT;
    }
    if (!invocation->json) {
        const Named *named = &request->chosen->named;
        print_padded(named->name ? named->name : named->id, 0);
        printf(", seed %" G_GUINT64_FORMAT "\n\n", options.seed);
    }
    ExitCode code = play_to_end(play, trace, checker);
    if (code == EXIT_FINE && invocation->json) {
        write_expectations(play, checker);
    } else if (code == EXIT_FINE) {
        print_sentence(NULL, play->now, "The end");
        print_repeats(story);
        print_expectations(play, checker);
    }
    return code;
}

ExitCode run_run(Invocation *invocation)
{
    g_auto(Request) request = {0};
    const GOptionEntry entries[] = {
        TEXT_OPTION("scenario", 0, &request.scenario, "Play this one, not the first", "ID"),
        TEXT_OPTION("seed", 0, &request.seed, "Decide chance by this number, not 1", "S"),
        SET_OPTION(&request.sets),
        WITHOUT_OPTION(invocation),
        TRANSLATION_OPTION(invocation),
        TEXT_OPTION("until", 0, &request.until, "End at this time, not at its length", "TIME"),
        TEXT_OPTION("follow", 0, &request.follow, "Tell only of this spawn or crowd", "ID"),
        TEXT_OPTION("trace", 0, &request.trace, "Record everything in this SQLite file", "DB"),
        TEXT_OPTION("sample", 0, &request.sample, "Trace traits and positions this often", "TIME"),
        {"plain", 0, 0, G_OPTION_ARG_NONE, &request.plain,
         "Never pack the trace, so that SQL can read all of it", NULL},
        {"all", 0, 0, G_OPTION_ARG_NONE, &request.all,
         "Tell every repeat; with --json, every perception, rule and change", NULL},
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    ExitCode code = read_request(invocation, &request);
    return code == EXIT_FINE ? play_request(invocation, &request) : code;
}
