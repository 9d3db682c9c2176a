/* mien why: explains a decision from a trace. */
#include "playtest/explain/why.h"
#include "cli/commands/commands.h"
#include "cli/commands/why_json.h"
#include "playtest/explain/why_text.h"
#include "playtest/sim/text.h"

#include <math.h>

enum { MOST_OTHERS = 12 };

/* ---- As text --------------------------------------------------------------------------------- */

/* Text in a trace comes from users' files, so all of it is printed through print_padded. */
G_GNUC_PRINTF(1, 2) static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    print_padded(text, 0);
}

static void say_with_target(const char *id, const char *target)
{
    say("%s", id);
    if (target) {
        say(" (%s)", target);
    }
}

static void say_and_free(char *text)
{
    print_padded(text, 0);
    g_free(text);
}

static void end_line(SourceLine origin)
{
    if (origin.file) {
        say("  [%s:%" G_GINT64_FORMAT "]", origin.file, origin.line);
    }
    putchar('\n');
}

static void print_perceived_event(const char *lead, const PerceivedEvent *perceived)
{
    say("%s", lead);
    say_and_free(perceived_event_text(perceived));
    putchar('\n');
}

static void print_change(const TraitChange *change)
{
    say("      ");
    say_and_free(change_text(change));
    end_line(change->origin);
    if (change->trigger.event) {
        print_perceived_event("        on ", &change->trigger);
    }
}

/* `said` holds the changes that have been printed, so that none is printed twice. */
static void print_history(const Reason *reason, GHashTable *said)
{
    g_autoptr(GPtrArray) parts = parts_texts(reason);
    FOR_EACH (const char, text, parts) {
        say("      %s", text);
        putchar('\n');
    }
    bool is_repeat = false;
    FOR_EACH (const TraitChange, change, reason->changes) {
        is_repeat |= g_hash_table_contains(said, &change->notice);
    }
    if (is_repeat) {
        puts("      changed as above");
    } else if (reason->is_unchanged && parts->len == 0) {
        puts("      no change on record: it began so, or drifted");
    }
    FOR_EACH (const TraitChange, change, reason->changes) {
        if (g_hash_table_add(said, (void *)&change->notice)) {
            print_change(change);
        }
    }
    FOR_EACH (const PerceivedEvent, perceived, reason->memories) {
        print_perceived_event("      knew of ", perceived);
    }
}

static void print_candidate(const Candidate *candidate, GHashTable *said)
{
    say("  %s ", candidate->kind);
    say_with_target(candidate->id, candidate->target);
    if (isnan(candidate->score)) {
        say(": ruled out");
    } else {
        say(": %s, from a weight of %s", score_text(candidate->score).text,
            score_text(candidate->weight).text);
    }
    end_line(candidate->origin);
    FOR_EACH (const Reason, reason, candidate->reasons) {
        say("    %s", strcmp(reason->kind, "input") == 0 ? "  " : "");
        say_and_free(reason_text(reason));
        putchar('\n');
        print_history(reason, said);
    }
}

static void print_rival(const Answer *answer, GHashTable *said)
{
    const Candidate *rival = answer->rival;
    if (rival == answer->chosen) {
        bool is_lost = answer->lost && answer->lost->time == answer->time;
        puts(is_lost ? "So that was chosen then, but never started."
                     : "So that is what was chosen then.");
        return;
    }
    say("Why not %s? ", rival->id);
    if (isnan(rival->score)) {
        say("It was ruled out");
    } else if (answer->chosen) {
        say("It scored %s against %s", score_text(rival->score).text,
            score_text(answer->score).text);
    } else {
        say("It scored %s", score_text(rival->score).text);
    }
    if (is_weightless(rival)) {
        say(": %s", weightless_text(rival));
    } else if (answer->kind == ANSWER_SAID && rival->score > 0) {
        say(", so it could have been picked");
    } else if (rival->weakest && rival->weakest != rival->commitment) {
        say("%s", isnan(rival->score) ? ": " : ", and its weakest point was that ");
        say_and_free(reason_text(rival->weakest));
    }
    if (rival->commitment) {
        say(". It was ");
        say_and_free(reason_text(rival->commitment));
    }
    puts(".\n");
    print_candidate(rival, said);
}

static void print_others(const Answer *answer)
{
    g_autoptr(GPtrArray) others = answer_others(answer);
    for (guint i = 0; i < MIN(others->len, MOST_OTHERS); i++) {
        const Candidate *candidate = others->pdata[i];
        printf("%s  %5s  ", i == 0 ? "\nWhat else there was:\n" : "",
               score_text(candidate->score).text);
        say_with_target(candidate->id, candidate->target);
        if (is_weightless(candidate)) {
            say(": %s", weightless_text(candidate));
        } else if (candidate->weakest) {
            say(": ");
            say_and_free(reason_text(candidate->weakest));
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
    say_and_free(headline_text(answer));
    putchar('\n');
    g_autoptr(GPtrArray) notes = answer_notes(answer);
    FOR_EACH (const char, note, notes) {
        say("%s", note);
        putchar('\n');
    }
    g_autoptr(GHashTable) said = g_hash_table_new(g_int64_hash, g_int64_equal);
    if (answer->chosen) {
        putchar('\n');
        print_candidate(answer->chosen, said);
    }
    if (answer->rival) {
        putchar('\n');
        print_rival(answer, said);
    } else if (answer->kind == ANSWER_FORCED || answer->kind == ANSWER_JOINED) {
        puts("Nothing else was scored; --not with --at alone finds the nearest time that it was.");
    } else {
        print_others(answer);
    }
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode ask(const Invocation *invocation, const Question *question)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Database) trace = database_open(invocation->arguments[1], &error);
    g_autoptr(Answer) answer = trace ? why(trace, question, &error) : NULL;
    if (!answer) {
        return finish_with_trace_error(invocation, error);
    }
    (invocation->json ? write_answer : print_answer)(answer);
    return EXIT_FINE;
}

ExitCode run_why(Invocation *invocation)
{
    g_autofree char *character = NULL;
    g_autofree char *time = NULL;
    g_autofree char *action = NULL;
    g_autofree char *line = NULL;
    g_autofree char *rival = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("character", 0, &character, "Whom to ask about", "ID"),
        TEXT_OPTION("at", 0, &time, "What they started at this time, or last before it", "TIME"),
        TEXT_OPTION("action", 0, &action, "Why they started this action, goal or routine", "ID"),
        TEXT_OPTION("line", 0, &line, "Why they said this line, or what of this choice", "ID"),
        TEXT_OPTION("not", 0, &rival, "Why they did not start or say this one", "ID"),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!character) {
        return complain("say whom to ask about, with --character ID");
    }
    if (action && line) {
        return complain("ask about either an --action or a --line");
    }
    Question question = {character, time != NULL, .action = line ? line : action, .rival = rival,
                         .is_about_speech = line != NULL};
    return read_time("--at", time, &question.time) ? ask(invocation, &question) : EXIT_USAGE;
}
