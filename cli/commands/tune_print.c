/* The reports of `mien tune`. */
#include "cli/commands/tune_print.h"

#include "analysis/report/html.h"
#include "cli/print.h"

#include <math.h>

enum { BAR_WIDTH = 30 };

static const TunedExpectation *row_at(const Tuning *tuning, guint index)
{
    return &g_array_index(tuning->expectations, TunedExpectation, index);
}

/* ---- A tuning -------------------------------------------------------------------------------- */

static void print_values(const GArray *parameters, const Tuning *tuning)
{
    int width = 0;
    for (guint i = 0; i < parameters->len; i++) {
        width = MAX(width, text_width(parameter_at(parameters, i)->name));
    }
    for (guint i = 0; i < parameters->len; i++) {
        const Parameter *parameter = parameter_at(parameters, i);
        bool has_changed = tuning->values[i] != parameter->start;
        printf("  ");
        print_padded(parameter->name, width);
        printf("  %s%s%s\n", number_text(parameter->start).text, has_changed ? " → " : ", ",
               has_changed ? number_text(tuning->values[i]).text : "unchanged");
    }
}

static void print_expectation(const TunedExpectation *row)
{
    static const char *const stages[TUNE_STAGES] = {": held in", ", now in", ", and in"};
    bool has_failed = false;
    for (int stage = 0; stage < TUNE_STAGES; stage++) {
        has_failed |= row->held[stage] < row->played[stage];
    }
    if (!has_failed) {
        return;
    }
    printf("  %s: ", row->scenario->named.id);
    print_padded(row->expectation->title, 0);
    for (int stage = 0; stage < TUNE_STAGES; stage++) {
        if (row->played[stage] > 0) {
            printf("%s %u of %u", stages[stage], row->held[stage], row->played[stage]);
        }
    }
    puts(row->played[ON_FRESH_SEEDS] ? " fresh seeds" : " seeds");
}

static void print_advice(const TuneRequest *request, const Tuning *tuning)
{
    if (tuning->verdict != TUNE_HOLDS) {
        puts(tuning->verdict == TUNE_NOT_FOUND
                 ? "Nothing was written. Vary other numbers, widen a range, or give more --tries."
                 : "Nothing was written. Tune on more --seeds, or vary other numbers.");
    } else if (!request->output) {
        puts("Nothing was written. To keep these as overrides, give -o OUT.");
    } else {
        printf("Wrote ");
        print_padded(request->output, 0);
        puts(tuning->is_included ? ", which the project includes."
                                 : ". Use it in place of the project's file, or include it there.");
    }
}

static void write_tuning(const Invocation *invocation, const TuneRequest *request,
                         const Tuning *tuning)
{
    static const char *const verdicts[] = {"holds", "unconfirmed", "not-found"};
    static const char *const stages[TUNE_STAGES] = {"before", "after", "fresh"};
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, tuning->verdict == TUNE_HOLDS ? EXIT_FINE : EXIT_CONTENT);
    json_text(&json, "verdict", verdicts[tuning->verdict]);
    json_number(&json, "seeds", tuning->seeds);
    json_number(&json, "tries", tuning->effort.tries);
    json_number(&json, "plays", (double)tuning->effort.plays);
    json_open(&json, "numbers", '[');
    for (guint i = 0; i < request->parameters->len; i++) {
        json_open(&json, NULL, '{');
        json_text(&json, "name", parameter_at(request->parameters, i)->name);
        json_number(&json, "old", parameter_at(request->parameters, i)->start);
        json_number(&json, "new", tuning->values[i]);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_open(&json, "expectations", '[');
    for (guint i = 0; i < tuning->expectations->len; i++) {
        json_open(&json, NULL, '{');
        json_text(&json, "scenario", row_at(tuning, i)->scenario->named.id);
        json_text(&json, "name", row_at(tuning, i)->expectation->title);
        for (int stage = 0; stage < TUNE_STAGES; stage++) {
            json_open(&json, stages[stage], '{');
            json_number(&json, "held", row_at(tuning, i)->held[stage]);
            json_number(&json, "played", row_at(tuning, i)->played[stage]);
            json_close(&json, '}');
        }
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_text(&json, "text", tuning->verdict == TUNE_HOLDS ? tuning->text : NULL);
    json_close(&json, '}');
}

void print_tuning(const Invocation *invocation, const TuneRequest *request, const Tuning *tuning)
{
    if (invocation->json) {
        write_tuning(invocation, request, tuning);
        return;
    }
    if (tuning->verdict == TUNE_NOT_FOUND) {
        printf("None of %u tries met the expectations. The nearest was:\n", tuning->effort.tries);
    } else {
        printf("%s on seeds 1 to %u, %s on %u fresh ones, with:\n",
               request->aim ? "The expectation holds" : "The expectations hold", tuning->seeds,
               tuning->verdict == TUNE_HOLDS ? "and" : "but not", request->seeds);
    }
    print_values(request->parameters, tuning);
    putchar('\n');
    for (guint i = 0; i < tuning->expectations->len; i++) {
        print_expectation(row_at(tuning, i));
    }
    print_advice(request, tuning);
}

/* ---- A sweep --------------------------------------------------------------------------------- */

static void print_outcome(const Sweep *sweep, const Outcome *outcome)
{
    double top = outcome_top(sweep, outcome);
    printf("\n%s: ", outcome->scenario);
    print_padded(outcome->name, 0);
    puts(outcome->is_expectation ? " (holds)" : " (times)");
    for (guint i = 0; i < sweep->values->len; i++) {
        printf("  %8s  ", number_text(g_array_index(sweep->values, double, i)).text);
        if (isnan(outcome->figures[i])) {
            puts("does not compile");
            continue;
        }
        g_autofree char *bar =
            g_strnfill((gsize)lround(BAR_WIDTH * outcome->figures[i] / top), '#');
        printf("%-*s %s\n", BAR_WIDTH, bar, outcome_text(outcome, outcome->figures[i]).text);
    }
}

static void write_numbers(Json *json, const char *key, const double *numbers, guint count)
{
    json_open(json, key, '[');
    for (guint i = 0; i < count; i++) {
        json_number(json, NULL, numbers[i]);
    }
    json_close(json, ']');
}

static void write_sweep(const Invocation *invocation, const Sweep *sweep)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, EXIT_FINE);
    json_text(&json, "name", sweep->parameter->name);
    json_number(&json, "now", sweep->parameter->start);
    json_number(&json, "seeds", sweep->seeds);
    write_numbers(&json, "values", (const double *)sweep->values->data, sweep->values->len);
    json_open(&json, "outcomes", '[');
    FOR_EACH (const Outcome, outcome, sweep->outcomes) {
        json_open(&json, NULL, '{');
        json_text(&json, "scenario", outcome->scenario);
        json_text(&json, "name", outcome->name);
        json_text(&json, "kind", outcome->is_expectation ? "holds" : "times");
        write_numbers(&json, "figures", outcome->figures, sweep->values->len);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

void print_sweep(const Invocation *invocation, const Sweep *sweep)
{
    if (invocation->json) {
        write_sweep(invocation, sweep);
        return;
    }
    print_padded(sweep->parameter->name, 0);
    printf(" is now %s. Each bar is the mean of %u seed%s.\n",
           number_text(sweep->parameter->start).text, sweep->seeds, plural(sweep->seeds));
    guint level = 0;
    FOR_EACH (const Outcome, outcome, sweep->outcomes) {
        level += !outcome->is_shown;
        if (outcome->is_shown) {
            print_outcome(sweep, outcome);
        }
    }
    if (level > 0) {
        printf("\nNot plotted: %u outcome%s that did not move.\n", level, plural(level));
    }
}
