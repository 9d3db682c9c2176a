/* mien fit: finds link weights from a table, and reports how well they fit it. */
#include "analysis/fit/fit.h"
#include "cli/commands/commands.h"
#include "cli/selection.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet_numbers.h"

#include <math.h>

enum { DECIMALS = 4 };

typedef struct FitOptions {
    char *output;
    char *drop;
    char **from;
    char *encoding;
    char *decimal;
} FitOptions;

static void fit_options_clear(FitOptions *options)
{
    g_free(options->output);
    g_free(options->drop);
    g_free(options->encoding);
    g_free(options->decimal);
    g_strfreev(options->from);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FitOptions, fit_options_clear)

/* ---- The report ------------------------------------------------------------------------------ */

static NumberText decimal_text(double value)
{
    return isnan(value) ? (NumberText){"undefined"} : number_rounded(value, DECIMALS);
}

static void print_links(FILE *stream, const Fit *fit, const FittedTrait *fitted)
{
    int width = 0;
    for (guint i = 0; i < fitted->links->len; i++) {
        width = MAX(width, (int)strlen(fitted_link(fitted, i)->to->named.id));
    }
    fprintf(stream, "  %-*s    weight%s\n", width, "link",
            fit->from_scores ? "" : "   wanted  achieved");
    for (guint i = 0; i < fitted->links->len; i++) {
        const FittedLink *link = fitted_link(fitted, i);
        fprintf(stream, "  %-*s %9s", width, link->to->named.id, decimal_text(link->weight).text);
        if (link->is_own) {
            fputs("   (its own leaf)", stream);
        } else if (!fit->from_scores) {
            fprintf(stream, " %8s %9s", decimal_text(link->wanted).text,
                    decimal_text(link->achieved).text);
        }
        fputc('\n', stream);
    }
}

static void print_fitted(FILE *stream, const Fit *fit, const FittedTrait *fitted)
{
    fprintf(stream, "%s, over %u characters\n", fitted->trait->named.id, fitted->count);
    print_links(stream, fit, fitted);
    fprintf(stream, "  R squared %s: %s%% of the variance is left unexplained\n",
            decimal_text(fitted->explained).text,
            number_rounded(100 * (1 - fitted->explained), 2).text);
    bool is_rescaled = fabs(fitted->scale - 1) >= 0.0005 || fabs(fitted->offset) >= 0.0005;
    if (fit->from_scores && is_rescaled) {
        fprintf(stream, "  score = %s + %s * trait: weights are shares, so that scale is lost\n",
                decimal_text(fitted->offset).text, decimal_text(fitted->scale).text);
    }
    fprintf(stream, "  compiled, it misses the %s by %s (root mean square), %s at most\n\n",
            fit->from_scores ? "scores" : "targets", decimal_text(fitted->rms_miss).text,
            decimal_text(fitted->worst_miss).text);
}

static void write_fitted(Json *json, const Fit *fit, const FittedTrait *fitted)
{
    json_open(json, fitted->trait->named.id, '{');
    json_number(json, "count", fitted->count);
    json_number(json, "r_squared", fitted->explained);
    json_number(json, "unexplained", 1 - fitted->explained);
    json_number(json, "rms_miss", fitted->rms_miss);
    json_number(json, "worst_miss", fitted->worst_miss);
    if (fit->from_scores) {
        json_number(json, "scale", fitted->scale);
        json_number(json, "offset", fitted->offset);
    }
    json_open(json, "links", '{');
    for (guint i = 0; i < fitted->links->len; i++) {
        const FittedLink *link = fitted_link(fitted, i);
        json_open(json, link->to->named.id, '{');
        json_number(json, "weight", link->weight);
        if (!fit->from_scores) {
            json_bool(json, "own", link->is_own);
            json_number(json, "wanted", link->wanted);
            json_number(json, "achieved", link->achieved);
        }
        json_close(json, '}');
    }
    json_close(json, '}');
    json_close(json, '}');
}

static void write_report(const Invocation *invocation, const Fit *fit)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, EXIT_FINE);
    json_text(&json, "table", fit->from_scores ? "scores" : "correlations");
    json_open(&json, "traits", '{');
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        write_fitted(&json, fit, fitted);
    }
    json_close(&json, '}');
    json_text(&json, "replaces", fit->replaced ? fit->replaced->source->path : NULL);
    json_text(&json, "text", fit->text);
    json_close(&json, '}');
}

static bool rewrites_earlier_fit(const Fit *fit)
{
    const char *output = fit->request.output;
    return output && fit->replaced && same_file(output, fit->replaced->source->path);
}

/* Without -o, the overrides go to standard output, so the report goes to standard error. */
static void print_report(const Invocation *invocation, const Fit *fit)
{
    const char *output = fit->request.output;
    FILE *stream = output ? stdout : stderr;
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        print_fitted(stream, fit, fitted);
    }
    if (rewrites_earlier_fit(fit)) {
        fprintf(stream, "Rewrote %s, which the project includes.\n", output);
    } else if (fit->replaced && output) {
        fprintf(stream, "Wrote %s. Include it in place of %s.\n", output,
                fit->replaced->source->path);
    } else if (fit->replaced) {
        fprintf(stream, "Include the result in place of %s.\n", fit->replaced->source->path);
    } else if (output && would_be_included(invocation, output)) {
        fprintf(stream, "Wrote %s, in a folder that the project includes.\n", output);
    } else if (output) {
        fprintf(stream, "%s %s. Name it in an <include> to use it.\n",
                fit->edits_output ? "Updated" : "Wrote", output);
    }
    if (!output) {
        fputs(fit->text, stdout);
    }
}

/* ---- The command ----------------------------------------------------------------------------- */

/* An earlier fit is one of the inputs, which save_outputs would refuse to replace. */
static ExitCode save_and_report(const Invocation *invocation, const Fit *fit)
{
    Output output = {fit->request.output, FILE_FIT, .data = g_bytes_get_data(fit->bytes, NULL),
                     .size = g_bytes_get_size(fit->bytes)};
    g_autoptr(GError) error = NULL;
    ExitCode code = EXIT_FINE;
    if (rewrites_earlier_fit(fit)) {
        code = write_outputs(&output, 1, &error) ? EXIT_FINE : complain_of_output(error);
    } else if (output.path && fit->replaced && would_be_included(invocation, output.path)) {
        code = complain("the project would include both '%s' and the earlier fit '%s'; write to "
                        "that one, or to another folder",
                        output.path, fit->replaced->source->path);
    } else if (output.path) {
        code = save_outputs(invocation, &output, 1);
    }
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    if (invocation->json) {
        write_report(invocation, fit);
    } else {
        print_report(invocation, fit);
    }
    return EXIT_FINE;
}

static bool check_options(const Fit *fit, const FitOptions *options)
{
    const Preview *preview = &fit->request.preview;
    bool chooses = preview->population || preview->character;
    if (fit->from_scores && (chooses || preview->changes->len > 0 || preview->after > 0)) {
        complain("this is a table of scores, whose rows say whom to look at; --population, "
                 "--character, --set, --add and --after go with a table of correlations");
        return false;
    }
    if (!fit->from_scores && options->drop) {
        complain("--drop goes with a table of scores; here, empty a cell to leave its link out");
        return false;
    }
    return true;
}

static ExitCode fit_table(Invocation *invocation, FitRequest *request, const FitOptions *options)
{
    Diagnostics *diagnostics = NULL;
    ExitCode code = load_text(invocation, invocation->arguments[2], SOURCE_CSV, options->encoding,
                              &request->table, &diagnostics);
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    g_autoptr(Fit) fit = fit_open(request, diagnostics);
    if (fit && !check_options(fit, options)) {
        return EXIT_USAGE;
    }
    bool solved = fit && fit_solve(fit);
    diagnostics_finish(diagnostics);
    print_diagnostics(diagnostics);
    return solved ? save_and_report(invocation, fit) : finish_with_status(invocation, EXIT_CONTENT);
}

ExitCode run_fit(Invocation *invocation)
{
    g_auto(Selection) selection = {.default_count = 5000};
    g_auto(FitOptions) options = {0};
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &options.output, "Write the overrides to this file", "OUT"),
        LIST_OPTION("from", &options.from, "Link only to this trait, model or pattern; repeatable",
                    "NAME"),
        TEXT_OPTION("drop", 0, &options.drop,
                    "Scores: drop links under this share of the strongest (default 0.02)", "SHARE"),
        TEXT_OPTION("encoding", 0, &options.encoding, "The table's encoding (default UTF-8)",
                    "NAME"),
        TEXT_OPTION("decimal", 0, &options.decimal, "The table's decimal mark: point or comma",
                    "MARK"),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!selection_begin(&selection, invocation, entries)) {
        return invocation->early_exit;
    }
    if (selection.compilation->from_blob) {
        return complain("a blob has no links to change; name its source");
    }
    double drop = FIT_DEFAULT_DROP;
    if (options.drop &&
        (number_parse(options.drop, NUMBER_PLAIN, &drop) != NUMBER_OK || drop < 0 || drop > 1)) {
        return complain("--drop takes a share from 0 to 1, not '%s'", options.drop);
    }
    char mark = decimal_mark_named(options.decimal);
    if (options.decimal && !mark) {
        return complain("--decimal takes point or comma, not '%s'", options.decimal);
    }
    const mien_blob *blob = selection.preview.blob;
    g_autoptr(GArray) targets = selection.traits ? select_traits(blob, selection.traits) : NULL;
    g_autoptr(GArray) candidates = options.from ? select_traits(blob, options.from) : NULL;
    if ((selection.traits && !targets) || (options.from && !candidates)) {
        return EXIT_USAGE;
    }
    FitRequest request = {selection.compilation, NULL, selection.preview, targets, candidates, drop,
                          options.output,        mark};
    return fit_table(invocation, &request, &options);
}
