/* mien why: explains a decision from a trace. */
#include "playtest/why.h"
#include "cli/command.h"
#include "cli/why_json.h"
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

static void print_tidings(const Tidings *tidings)
{
    say("the event %s", tidings->event ? tidings->event : "");
    const char *parts[][2] = {
        {" by ", tidings->actor}, {" to ", tidings->target}, {", as told by ", tidings->teller}};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i][1]) {
            say("%s%s", parts[i][0], parts[i][1]);
        }
    }
    printf(" at %s\n", clock_text(tidings->time).text);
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
    if (change->tidings.event) {
        say("        on ");
        print_tidings(&change->tidings);
    }
}

/* `said` holds the changes that have been printed, so that none is printed twice. */
static void print_past(const Reason *reason, GHashTable *said)
{
    bool is_repeat = false;
    FOR_EACH (const TraitChange, change, reason->changes) {
        is_repeat |= g_hash_table_contains(said, &change->notice);
    }
    if (is_repeat) {
        puts("      changed as above");
    } else if (reason->is_unchanged) {
        puts("      no change on record: it began so, or drifted");
    }
    FOR_EACH (const TraitChange, change, reason->changes) {
        if (g_hash_table_add(said, (void *)&change->notice)) {
            print_change(change);
        }
    }
    FOR_EACH (const Tidings, tidings, reason->tidings) {
        say("      knew of ");
        print_tidings(tidings);
    }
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

/* Whether it would have scored 0 whatever its considerations gave. */
static bool is_weightless(const Candidate *candidate)
{
    return candidate->weight == 0 && !isnan(candidate->score);
}

static void say_weightless(const Candidate *candidate)
{
    bool is_action = strcmp(candidate->kind, "action") == 0;
    say(": its weight is 0%s", is_action ? ", so only a goal or a routine starts it" : "");
}

static void print_candidate(const Candidate *candidate, GHashTable *said)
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
        print_past(reason, said);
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
        say("%s to %s", answer->footing == FOOTING_FORCED ? "was made by the timeline" : "chose",
            answer->phrase);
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

static void print_rival(const Answer *answer, GHashTable *said)
{
    const Candidate *rival = answer->rival;
    if (rival == answer->chosen) {
        puts("So that is what was chosen then.");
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
    if (is_weightless(rival)) {
        say_weightless(rival);
    } else if (rival->weakest) {
        say("%s", isnan(rival->score) ? ": " : ", and its weakest point was that ");
        say_reason(rival->weakest);
    }
    puts(".\n");
    print_candidate(rival, said);
}

/* An action that was started as a step is no alternative to itself. */
static bool was_started(const Answer *answer, const Candidate *candidate)
{
    return candidate == answer->chosen ||
           (answer->cause && strcmp(candidate->kind, "action") == 0 &&
            g_strcmp0(candidate->id, answer->action) == 0);
}

/* Each is listed with its best target alone, and those that never compete come last. */
static GPtrArray *list_others(const Answer *answer)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *others = g_ptr_array_new();
    GPtrArray *weightless = g_ptr_array_new();
    FOR_EACH (Candidate, candidate, answer->candidates) {
        if (!was_started(answer, candidate) && g_hash_table_add(listed, (void *)candidate->id)) {
            g_ptr_array_add(is_weightless(candidate) ? weightless : others, candidate);
        }
    }
    g_ptr_array_extend_and_steal(others, weightless);
    return others;
}

static void print_others(const Answer *answer)
{
    g_autoptr(GPtrArray) others = list_others(answer);
    for (guint i = 0; i < MIN(others->len, MOST_OTHERS); i++) {
        const Candidate *candidate = others->pdata[i];
        printf("%s  %5s  ", i == 0 ? "\nWhat else there was:\n" : "",
               figure(candidate->score).text);
        say_aimed(candidate->id, candidate->target);
        if (is_weightless(candidate)) {
            say_weightless(candidate);
        } else if (candidate->weakest) {
            say(": ");
            say_reason(candidate->weakest);
        }
        putchar('\n');
    }
    if (others->len > MOST_OTHERS) {
        printf("  and %u more; ask about one with --not\n", others->len - MOST_OTHERS);
    }
}

static void print_answer(const Answer *answer)
{
    if (!answer->is_finished) {
        printf("The run did not finish: this trace goes up to %s.\n",
               clock_text(answer->reached).text);
    }
    print_headline(answer);
    g_autoptr(GHashTable) said = g_hash_table_new(g_int64_hash, g_int64_equal);
    if (answer->chosen) {
        putchar('\n');
        print_candidate(answer->chosen, said);
    }
    if (answer->rival) {
        putchar('\n');
        print_rival(answer, said);
    } else if (answer->footing == FOOTING_FORCED || answer->footing == FOOTING_JOINED) {
        puts("Nothing else was scored; --not with --at alone finds the nearest time that it was.");
    } else {
        print_others(answer);
    }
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
