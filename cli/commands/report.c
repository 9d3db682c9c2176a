/* mien report: turns a trace into an HTML page, or prints its figures as JSON. */
#include "analysis/report/report.h"
#include "cli/commands/commands.h"

/* ---- As JSON --------------------------------------------------------------------------------- */

static void write_variety_figures(Json *json, const Variety *variety)
{
    json_number(json, "entropy", variety->entropy);
    json_number(json, "next_entropy", variety->next_entropy);
    json_number(json, "distance", variety->distance);
}

static void write_run(Json *json, const Report *report)
{
    json_text(json, "scenario", report->scenario);
    json_text(json, "file", report->file);
    json_text(json, "seed", report->seed);
    json_number(json, "reached", (double)report->reached / MIEN_SECOND);
    json_bool(json, "finished", report->is_finished);
    json_open(json, "set", '[');
    FOR_EACH (const char, override, report->overrides) {
        json_text(json, NULL, override);
    }
    json_close(json, ']');
    json_open(json, "expectations", '[');
    FOR_EACH (const Verdict, verdict, report->verdicts) {
        json_open(json, NULL, '{');
        json_text(json, "name", verdict->name);
        json_text(json, "failure", verdict->failure);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_action_counts(Json *json, const char *key, const GPtrArray *action_counts,
                                bool are_actions)
{
    json_open(json, key, '[');
    FOR_EACH (const ActionCount, action, action_counts) {
        json_open(json, NULL, '{');
        json_text(json, "id", action->id);
        json_number(json, "count", action->count);
        if (are_actions) {
            json_text(json, "thing", action->thing);
            json_number(json, "doers", action->actors);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_characters(Json *json, const Report *report)
{
    json_open(json, "characters", '[');
    FOR_EACH (const ReportEntity, character, report->characters) {
        json_open(json, NULL, '{');
        json_text(json, "id", character->id);
        json_text(json, "name", character->name);
        json_bool(json, "controlled", character->is_controlled);
        json_number(json, "acts", character->history.acts->len);
        write_variety_figures(json, &character->history.variety);
        json_open(json, "counts", '[');
        FOR_EACH (const ActionCount, action, report->action_counts) {
            json_number(json, NULL, character->counts[action->kind]);
        }
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_series(Json *json, const char *key, const Series *series)
{
    json_open(json, key, '[');
    for (int i = 0; i < SERIES_SLICES; i++) {
        json_number(json, NULL, series->at[i]);
    }
    json_close(json, ']');
}

static void write_time_series(Json *json, const Report *report, const Aspect *aspect,
                              const TimeSeries *time_series)
{
    static const char *const edges[BAND_EDGES] = {"least", "lower", "median", "upper", "most"};
    json_open(json, NULL, '{');
    json_text(json, "id", time_series->id);
    json_text(json, "aspect", aspect->name);
    json_number(json, "swing", time_series->swing);
    for (int i = 0; i < BAND_EDGES; i++) {
        write_series(json, edges[i], &time_series->band[i]);
    }
    json_open(json, "followed", '{');
    for (guint i = 0; i < report->followed->len && !time_series->is_of_world; i++) {
        write_series(json, ((const ReportEntity *)report->followed->pdata[i])->id,
                     &time_series->followed[i]);
    }
    json_close(json, '}');
    json_close(json, '}');
}

static void write_graph(Json *json, const RelationshipGraph *graph)
{
    json_open(json, NULL, '{');
    json_text(json, "trait", graph->id);
    json_open(json, "ties", '[');
    FOR_EACH (const Edge, edge, graph->edges) {
        json_open(json, NULL, '{');
        json_text(json, "from", edge->from->id);
        json_text(json, "to", edge->to->id);
        json_number(json, "value", edge->value);
        if (graph->id) {
            json_number(json, "first", edge->first);
            json_text(json, "roles", edge->roles);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_report(const Report *report)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    write_run(&json, report);
    json_number(&json, "acts", report->acts);
    json_open(&json, "variety", '{');
    write_variety_figures(&json, &report->variety.mean);
    json_number(&json, "chance_distance", report->variety.chance_distance);
    json_close(&json, '}');
    write_action_counts(&json, "actions", report->action_counts, true);
    write_action_counts(&json, "events", report->events, false);
    write_characters(&json, report);
    json_open(&json, "traits", '[');
    FOR_EACH (const Aspect, aspect, report->aspects) {
        FOR_EACH (const TimeSeries, time_series, aspect->all_series) {
            write_time_series(&json, report, aspect, time_series);
        }
    }
    json_close(&json, ']');
    json_open(&json, "webs", '[');
    FOR_EACH (const RelationshipGraph, graph, report->relationships) {
        write_graph(&json, graph);
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode make_report(const Invocation *invocation, const ReportOptions *options,
                            const char *output)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Database) trace = database_open(invocation->arguments[1], &error);
    g_autoptr(Report) report = trace ? report_read(trace, options, &error) : NULL;
    if (!report) {
        return finish_with_trace_error(invocation, error);
    }
    if (output) {
        g_autofree char *page = report_page(report);
        ExitCode code = save_text(invocation, output, FILE_REPORT, page);
        if (code != EXIT_FINE) {
            return finish_with_status(invocation, code);
        }
    }
    if (invocation->json) {
        write_report(report);
    }
    return EXIT_FINE;
}

ExitCode run_report(Invocation *invocation)
{
    g_autofree char *output = NULL;
    g_auto(GStrv) characters = NULL;
    g_auto(GStrv) aspects = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &output, "Write the page here", "OUT"),
        LIST_OPTION("character", &characters, "Give this character a line in the charts", "ID"),
        LIST_OPTION("aspect", &aspects, "Chart all of this aspect, and no other", "WORD"),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!output && !invocation->json) {
        return complain("say where to write the page, with -o OUT.html, or ask for --json");
    }
    if (output && same_file(output, invocation->arguments[1])) {
        return complain("'%s' is the trace; write to another file", output);
    }
    if (characters && g_strv_length(characters) > MOST_FOLLOWED) {
        return complain("a chart has room for %d characters; name fewer", MOST_FOLLOWED);
    }
    return make_report(invocation, &(ReportOptions){characters, aspects}, output);
}
