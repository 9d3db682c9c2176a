/* mien diff: plays two versions over the same seeds, and says what changed. */
#include "analysis/diff/diff_text.h"
#include "cli/commands/commands.h"
#include "cli/scenarios.h"

#include <unistd.h>

enum { MOST_DIFF_SEEDS = 10000, WIDEST_CELL = 48 };

typedef struct Request {
    char *scenario;
    char *seeds;
    char *jobs;
    char *output;
    gboolean markdown;
    gboolean all;
} Request;

static void request_clear(Request *request)
{
    g_free(request->scenario);
    g_free(request->seeds);
    g_free(request->jobs);
    g_free(request->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* ---- As text --------------------------------------------------------------------------------- */

static void print_rows(const GPtrArray *rows)
{
    static const char *const before[CELL_COUNT] = {"  ", "  ", "  ", " → ", "  "};
    int widths[CELL_COUNT] = {0};
    for (guint row = 0; row < rows->len; row++) {
        const char *const *cells = rows->pdata[row];
        for (int i = 0; i < CELL_EVIDENCE; i++) {
            widths[i] = MAX(widths[i], MIN(text_width(cells[i]), WIDEST_CELL));
        }
    }
    for (guint row = 0; row < rows->len; row++) {
        const char *const *cells = rows->pdata[row];
        for (int i = 0; i < CELL_COUNT; i++) {
            printf("%s%*s", before[i], i == CELL_OLD ? widths[i] - text_width(cells[i]) : 0, "");
            print_padded(cells[i], i == CELL_OLD ? 0 : widths[i]);
        }
        putchar('\n');
    }
}

static void print_diff(const Diff *diff, bool all)
{
    FOR_EACH (const Section, section, diff->sections) {
        SectionText text = section_text(diff, section, all);
        print_padded(text.title, 0);
        print_line(": ", text.verdict);
        print_rows(text.rows);
        if (text.rest && text.rows->len > 0) {
            print_line("  ", text.rest);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        const char *unmatched = diff_unmatched(diff, side);
        if (unmatched) {
            print_line("", unmatched);
        }
    }
    puts(diff_verdict(diff));
}

/* ---- As JSON --------------------------------------------------------------------------------- */

static void write_figure(Json *json, const Figure *figure)
{
    json_open(json, NULL, '{');
    json_text(json, "kind", figure_spec(figure->name.kind)->word);
    json_text(json, "who", figure->name.who);
    json_text(json, "other", figure->name.other);
    json_text(json, "what", figure->name.what);
    json_number(json, "old", figure->means[OLD]);
    json_number(json, "new", figure->means[NEW]);
    json_number(json, "seeds", figure->seeds);
    json_number(json, "higher", figure->higher);
    json_number(json, "lower", figure->lower);
    json_number(json, "p", figure->p);
    json_bool(json, "changed", figure->is_change);
    json_close(json, '}');
}

static void write_section(Json *json, const Section *section, bool all)
{
    static const char *const words[] = {"cast", "populations", "scenario"};
    json_open(json, NULL, '{');
    json_text(json, "kind", words[section->kind]);
    json_text(json, "id", section->id);
    json_number(json, "seeds", section->seeds);
    json_number(json, "differences", section->figures->len);
    json_number(json, "changes", section->changes);
    json_open(json, "figures", '[');
    FOR_EACH (const Figure, figure, section->figures) {
        if (all || figure->is_change) {
            write_figure(json, figure);
        }
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_diff(const Invocation *invocation, const Diff *diff, bool all, ExitCode code)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, code);
    json_bool(&json, "same", diff->changes == 0);
    json_number(&json, "changes", diff->changes);
    json_open(&json, "sections", '[');
    FOR_EACH (const Section, section, diff->sections) {
        write_section(&json, section, all);
    }
    json_close(&json, ']');
    for (int side = 0; side < SIDES; side++) {
        json_open(&json, side == OLD ? "only_old" : "only_new", '[');
        FOR_EACH (const char, name, diff->only[side]) {
            json_text(&json, NULL, name);
        }
        json_close(&json, ']');
    }
    json_close(&json, '}');
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode load_sides(Invocation *invocation, DiffRequest *request)
{
    ExitCode worst = EXIT_FINE;
    for (int side = 0; side < SIDES; side++) {
        const char *path = invocation->arguments[1 + side];
        ExitCode code = load_playable(invocation, path, &request->sides[side]);
        if (code == EXIT_FINE && request->scenario &&
            !find_scenario(request->sides[side], request->scenario)) {
            complain_of_scenario(request->sides[side], path, request->scenario);
            return complain("'%s' must have it too", path);
        }
        worst = MAX(worst, code);
    }
    return worst;
}

static void show_progress(G_GNUC_UNUSED void *data, uint64_t done, uint64_t total)
{
    print_progress(done, total);
}

static ExitCode report_diff(const Invocation *invocation, const Request *request, const Diff *diff)
{
    const char *const *paths = (const char *const *)invocation->arguments + 1;
    g_autofree char *page = diff_markdown(diff, paths, request->all);
    ExitCode code = diff->changes > 0 ? EXIT_CONTENT : EXIT_FINE;
    if (request->output && save_text(invocation, request->output, FILE_DIFF, page) != EXIT_FINE) {
        code = EXIT_USAGE;
    }
    if (invocation->json) {
        write_diff(invocation, diff, request->all, code);
    } else if (request->markdown) {
        fputs(page, stdout);
    } else {
        print_diff(diff, request->all);
    }
    return code;
}

ExitCode run_diff(Invocation *invocation)
{
    g_auto(Request) request = {0};
    const GOptionEntry entries[] = {
        TEXT_OPTION("seeds", 0, &request.seeds, "Start with this many seeds, not 20", "N"),
        TEXT_OPTION("scenario", 0, &request.scenario, "Compare only this one", "ID"),
        {"all", 0, 0, G_OPTION_ARG_NONE, &request.all,
         "List every difference, even those that could be chance", NULL},
        {"markdown", 0, 0, G_OPTION_ARG_NONE, &request.markdown, "Print Markdown, for a review",
         NULL},
        TEXT_OPTION("output", 'o', &request.output, "Also write Markdown to this file", "OUT"),
        JOBS_OPTION(&request.jobs),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    uint64_t seeds = DEFAULT_SEEDS;
    DiffRequest wanted = {.scenario = request.scenario,
                          .progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    if (!read_integer("--seeds", request.seeds, FEWEST_SEEDS, MOST_DIFF_SEEDS, &seeds) ||
        !read_jobs(request.jobs, &wanted.threads)) {
        return EXIT_USAGE;
    }
    wanted.seeds = (uint32_t)seeds;
    ExitCode code = load_sides(invocation, &wanted);
    if (code != EXIT_FINE || !may_save(invocation, request.output, FILE_DIFF)) {
        return finish_with_status(invocation, code == EXIT_FINE ? EXIT_USAGE : code);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Diff) diff = diff_projects(&wanted, &error);
    if (!diff) {
        complain("%s", error->message);
        return finish_with_status(invocation, EXIT_CONTENT);
    }
    return report_diff(invocation, &request, diff);
}
