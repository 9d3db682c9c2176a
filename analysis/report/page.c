/* Writes the frame of a report's page: what was played, and how its expectations came out. */
#include "analysis/report/html.h"
#include "report_style.h"

enum { MOST_OVERRIDES = 8, MOST_VERDICTS = 60, LONGEST_LINE = 240 };

void write_head(GString *page, const char *subject, const char *kind)
{
    html(page,
         "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
         "<meta name='viewport' content='width=device-width, initial-scale=1'/>\n"
         "<meta http-equiv='Content-Security-Policy'"
         " content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n"
         "<title>%s: a Mien %s</title>\n<style>\n",
         subject, kind);
    g_string_append(page, REPORT_STYLE);
    html(page, "</style>\n</head>\n<body>\n");
}

static guint count_held(const Report *report)
{
    guint held = 0;
    FOR_EACH (const Verdict, verdict, report->verdicts) {
        held += !verdict->failure;
    }
    return held;
}

static void write_overrides(GString *page, const GPtrArray *overrides)
{
    for (guint i = 0; i < MIN(overrides->len, MOST_OVERRIDES); i++) {
        html(page, "%s<code>%s</code>", i ? ", " : ", with ", (const char *)overrides->pdata[i]);
    }
    if (overrides->len > MOST_OVERRIDES) {
        html(page, " and %s more", count_text(overrides->len - MOST_OVERRIDES).text);
    }
}

static void write_header(GString *page, const Report *report)
{
    guint cast = report->characters->len;
    html(page, "<h1>%s</h1>\n<p class='lead'>A playtest of <bdi>%s</bdi>, seed %s",
         report->scenario, report->file, report->seed);
    write_overrides(page, report->overrides);
    html(page, ": %s character%s and %s act%s, up to %s.", count_text(cast).text, plural(cast),
         count_text(report->acts).text, plural(report->acts), time_text(report->reached).text);
    if (report->verdicts->len > 0) {
        guint held = count_held(report);
        html(page, " <a href='#expectations' class='%s'>%u of %u expectation%s held.</a>",
             held < report->verdicts->len ? "failed" : "held", held, report->verdicts->len,
             plural(report->verdicts->len));
    }
    html(page, "</p>\n");
    if (!report->is_finished) {
        html(page,
             "<p class='warning'>This play was interrupted, or is still going. The page covers it "
             "up to %s, and no expectation has been judged.</p>\n",
             time_text(report->reached).text);
    }
    html(page, "<nav><a href='#deeds'>Who did what</a> <a href='#variety'>How distinct</a> "
               "<a href='#courses'>Over time</a> <a href='#webs'>Relationships</a></nav>\n");
}

static void write_verdicts(GString *page, const GPtrArray *verdicts)
{
    if (verdicts->len == 0) {
        return;
    }
    html(page, "<h2 id='expectations'>Expectations</h2>\n<ul class='verdicts'>\n");
    for (guint i = 0; i < MIN(verdicts->len, MOST_VERDICTS); i++) {
        const Verdict *verdict = verdicts->pdata[i];
        const char *outcome = verdict->failure ? "failed" : "held";
        html(page, "<li><b class='%s'>%s</b> ", outcome, outcome);
        html_name(page, verdict->name, LONGEST_LINE);
        if (verdict->failure) {
            html(page, "<br/><small>%s</small>", verdict->failure);
        }
        html(page, "</li>\n");
    }
    if (verdicts->len > MOST_VERDICTS) {
        html(page, "<li>and %s more</li>\n", count_text(verdicts->len - MOST_VERDICTS).text);
    }
    html(page, "</ul>\n");
}

char *report_page(const Report *report)
{
    GString *page = g_string_new(NULL);
    write_head(page, report->scenario ? report->scenario : "Empty", "playtest");
    if (report->scenario) {
        write_header(page, report);
        write_action_counts(page, report);
        write_variety(page, report);
        write_all_series(page, report);
        write_relationships(page, report);
        write_verdicts(page, report->verdicts);
    } else {
        html(page, "<h1>An empty trace</h1>\n<p class='warning'>This play was interrupted before "
                   "anything was recorded, or has only just begun.</p>\n");
    }
    html(page, "<footer>Made by <code>mien report</code>, whose <code>--json</code> gives the "
               "figures in full.</footer>\n</body>\n</html>\n");
    return g_string_free(page, false);
}
