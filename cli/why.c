/* mien why: explains a decision from a trace. */
#include "playtest/why.h"
#include "cli/command.h"
#include "playtest/words.h"

#include <math.h>

enum { DECIMALS = 3, MOST_OTHERS = 12 };

/* ---- As text -------------------------------------------------------------------------------- */

/* A trace's text is users' text, so all of it goes through here. */
G_GNUC_PRINTF(1, 2) static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    print_padded(text, 0);
}

static NumberText figure(double value)
{
    return isfinite(value) ? number_rounded(value, DECIMALS) : (NumberText){"-"};
}

static void say_aimed(const char *id, const char *target)
{
    say("%s", id);
    if (target) {
        say(" (%s)", target);
    }
}

static void end_line(Origin origin)
{
    if (origin.file) {
        say("  [%s:%" G_GINT64_FORMAT "]", origin.file, origin.line);
    }
    putchar('\n');
}

static void print_change(const TraitChange *change)
{
    say("      at %s %s of %s", clock_text(change->time).text, change->trait,
        change->owner ? change->owner : "the world");
    if (change->other) {
        say(" toward %s", change->other);
    }
    say(" went from %s to %s, by ", figure(change->from).text, figure(change->to).text);
    say("the %s", change->cause ? change->cause_kind : "timeline");
    say("%s%s", change->cause ? " " : "", change->cause ? change->cause : "");
    end_line(change->origin);
    if (!change->event) {
        return;
    }
    say("        on the event %s", change->event);
    const char *parts[][2] = {
        {" by ", change->actor}, {" to ", change->target}, {", as told by ", change->teller}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i][1]) {
            say("%s%s", parts[i][0], parts[i][1]);
        }
    }
    printf(" at %s\n", clock_text(change->event_time).text);
}

static void say_reason(const Reason *reason)
{
    if (strcmp(reason->kind, "requirement") == 0) {
        say("needs %s: %s", reason->text, reason->output != 0 ? "yes" : "no");
    } else if (strcmp(reason->kind, "consideration") == 0) {
        say("%s is %s, which gives %s", reason->text, figure(reason->input).text,
            figure(reason->output).text);
    } else if (strcmp(reason->kind, "step") == 0) {
        say("step: ");
        say_aimed(reason->text, reason->target);
        say(", cost %s", figure(reason->input).text);
    } else {
        say("%s%s", strcmp(reason->kind, "want") == 0 ? "wants " : "", reason->text);
    }
}

static void print_candidate(const Candidate *candidate)
{
    say("  %s ", candidate->kind);
    say_aimed(candidate->id, candidate->target);
    if (isnan(candidate->score)) {
        say(": ruled out");
    } else {
        say(": %s, from a weight of %s", figure(candidate->score).text,
            figure(candidate->weight).text);
    }
    end_line(candidate->origin);
    FOR_EACH (const Reason, reason, candidate->reasons) {
        say("    ");
        say_reason(reason);
        putchar('\n');
        FOR_EACH (const TraitChange, change, reason->changes) {
            print_change(change);
        }
    }
}

static void print_headline(const Answer *answer)
{
    say("At %s %s ", clock_text(answer->time).text, answer->character);
    if (answer->footing == FOOTING_LOOKED) {
        say("started nothing");
    } else if (answer->footing == FOOTING_JOINED) {
        const char *asker = answer->target ? answer->target : "another";
        say("agreed to %s, with a score of %s, when %s asked", answer->action,
            figure(answer->score).text, asker);
    } else {
        say("%s ", answer->footing == FOOTING_FORCED ? "was made by the timeline to" : "chose");
        say_aimed(answer->action, answer->target);
    }
    if (answer->cause) {
        say(", for the sake of %s", answer->cause);
    }
    if (answer->doing) {
        say(", while doing %s, which had scored %s", answer->doing,
            figure(answer->doing_score).text);
    }
    puts(".");
}

static void print_rival(const Answer *answer)
{
    const Candidate *rival = answer->rival;
    if (rival == answer->chosen) {
        say("So %s is what was chosen then.", rival->id);
        putchar('\n');
        return;
    }
    say("Why not %s? ", rival->id);
    if (isnan(rival->score)) {
        say("It was ruled out");
    } else if (answer->chosen) {
        say("It scored %s against %s", figure(rival->score).text, figure(answer->score).text);
    } else {
        say("It scored %s", figure(rival->score).text);
    }
    if (rival->weakest) {
        say("%s", isnan(rival->score) ? ": " : ", and its weakest point was that ");
        say_reason(rival->weakest);
    }
    puts(".\n");
    print_candidate(rival);
}

/* Each is shown with its best target alone. */
static void print_others(const Answer *answer)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(g_str_hash, g_str_equal);
    guint count = 0;
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        if (candidate == answer->chosen || !g_hash_table_add(shown, (void *)candidate->id) ||
            ++count > MOST_OTHERS) {
            continue;
        }
        printf("%s  %5s  ", count == 1 ? "\nWhat else there was:\n" : "",
               figure(candidate->score).text);
        say_aimed(candidate->id, candidate->target);
        if (candidate->weakest) {
            say(": ");
            say_reason(candidate->weakest);
        }
        putchar('\n');
    }
    if (count > MOST_OTHERS) {
        printf("  and %u more; ask about one with --not\n", count - MOST_OTHERS);
    }
}

static void print_answer(const Answer *answer)
{
    if (!answer->is_finished) {
        printf("The run did not finish: this trace goes up to %s.\n",
               clock_text(answer->reached).text);
    }
    print_headline(answer);
    if (answer->chosen) {
        putchar('\n');
        print_candidate(answer->chosen);
    }
    if (answer->rival) {
        putchar('\n');
        print_rival(answer);
    } else if (answer->footing == FOOTING_FORCED || answer->footing == FOOTING_JOINED) {
        puts("Nothing else was scored; --not with --at alone finds the nearest time that it was.");
    } else {
        print_others(answer);
    }
}

/* ---- As JSON -------------------------------------------------------------------------------- */

static void write_time(Json *json, mien_time time)
{
    json_number(json, "t", (double)time / MIEN_SECOND);
}

static void write_origin(Json *json, Origin origin)
{
    if (origin.file) {
        json_text(json, "file", origin.file);
        json_number(json, "line", (double)origin.line);
    }
}

static void write_change(Json *json, const TraitChange *change)
{
    json_open(json, NULL, '{');
    write_time(json, change->time);
    json_text(json, "trait", change->trait);
    json_text(json, "owner", change->owner);
    json_text(json, "other", change->other);
    json_number(json, "from", change->from);
    json_number(json, "to", change->to);
    json_text(json, "cause", change->cause);
    write_origin(json, change->origin);
    if (change->event) {
        json_open(json, "event", '{');
        write_time(json, change->event_time);
        json_text(json, "id", change->event);
        json_text(json, "actor", change->actor);
        json_text(json, "target", change->target);
        json_text(json, "teller", change->teller);
        json_close(json, '}');
    }
    json_close(json, '}');
}

static void write_reason(Json *json, const Reason *reason, bool is_weakest)
{
    json_open(json, NULL, '{');
    json_text(json, "kind", reason->kind);
    json_text(json, "text", reason->text);
    json_text(json, "target", reason->target);
    json_number(json, "input", reason->input);
    json_number(json, "output", reason->output);
    json_truth(json, "weakest", is_weakest);
    write_origin(json, reason->origin);
    json_open(json, "changes", '[');
    FOR_EACH (const TraitChange, change, reason->changes) {
        write_change(json, change);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_candidate(Json *json, const char *key, const Candidate *candidate)
{
    if (!candidate) {
        json_text(json, key, NULL);
        return;
    }
    json_open(json, key, '{');
    json_text(json, "kind", candidate->kind);
    json_text(json, "id", candidate->id);
    json_text(json, "target", candidate->target);
    json_number(json, "weight", candidate->weight);
    json_number(json, "score", candidate->score);
    write_origin(json, candidate->origin);
    json_open(json, "reasons", '[');
    FOR_EACH (const Reason, reason, candidate->reasons) {
        write_reason(json, reason, reason == candidate->weakest);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_answer(const Answer *answer)
{
    static const char *const footings[] = {"chose", "forced", "joined", "looked"};
    Json json = {0};
    json_open(&json, NULL, '{');
    write_time(&json, answer->time);
    json_text(&json, "character", answer->character);
    json_text(&json, "how", footings[answer->footing]);
    json_text(&json, "action", answer->action);
    json_text(&json, "target", answer->target);
    json_text(&json, "cause", answer->cause);
    json_number(&json, "score", answer->score);
    json_text(&json, "doing", answer->doing);
    json_truth(&json, "finished", answer->is_finished);
    write_candidate(&json, "chosen", answer->chosen);
    write_candidate(&json, "not", answer->rival);
    json_open(&json, "candidates", '[');
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        write_candidate(&json, NULL, candidate);
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

/* ---- The command ---------------------------------------------------------------------------- */

static ExitCode ask(const Invocation *invocation, const Question *question)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Database) trace = database_open(invocation->arguments[1], &error);
    g_autoptr(Answer) answer = trace ? why(trace, question, &error) : NULL;
    if (!answer) {
        complain("%s", error->message);
        bool is_content = error->code == TRACE_UNFIT || error->code == TRACE_NO_ANSWER;
        return finish_with_verdict(invocation, is_content ? EXIT_CONTENT : EXIT_USAGE);
    }
    (invocation->json ? write_answer : print_answer)(answer);
    return EXIT_FINE;
}

ExitCode run_why(Invocation *invocation)
{
    g_autofree char *character = NULL;
    g_autofree char *time = NULL;
    g_autofree char *action = NULL;
    g_autofree char *rival = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("character", 0, &character, "Whom to ask about", "ID"),
        TEXT_OPTION("at", 0, &time, "What they started at this time, or last before it", "TIME"),
        TEXT_OPTION("action", 0, &action, "Why they started this action, goal or routine", "ID"),
        TEXT_OPTION("not", 0, &rival, "Why they did not start this one", "ID"),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!character) {
        return complain("say whom to ask about, with --character ID");
    }
    Question question = {character, time != NULL, 0, action, rival};
    return read_time("--at", time, &question.time) ? ask(invocation, &question) : EXIT_USAGE;
}
