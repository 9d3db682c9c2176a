/* Writes the table of who did what, and the table of events. */
#include "analysis/report/html.h"

#include <math.h>

enum { MOST_ACTIONS = 48, MOST_EVENTS = 24, LONGEST_LABEL = 34, LONGEST_HEADING = 18 };

/* With more columns than this, their headings are written vertically. */
enum { MOST_LEVEL_HEADINGS = 6 };

enum { HISTOGRAM_HEIGHT = 16, HISTOGRAM_STEP = 3, DARKEST_PERCENT = 55 };

static void write_histogram(GString *page, const ActionCount *action)
{
    uint32_t most = 1;
    for (int i = 0; i < HISTOGRAM_BINS; i++) {
        most = MAX(most, action->histogram[i]);
    }
    html(page, "<td><svg class='rhythm' viewBox='0 0 %d %d' aria-hidden='true'><path d='",
         HISTOGRAM_BINS * HISTOGRAM_STEP, HISTOGRAM_HEIGHT);
    for (int i = 0; i < HISTOGRAM_BINS; i++) {
        if (action->histogram[i] > 0) {
            html(page, "M%d %dv-%d", i * HISTOGRAM_STEP + 1, HISTOGRAM_HEIGHT,
                 (int)ceil((double)HISTOGRAM_HEIGHT * action->histogram[i] / most));
        }
    }
    html(page, "'/></svg></td>");
}

/* Writes the cells that both tables have, and leaves the row open. */
static void begin_row(GString *page, const ActionCount *action)
{
    html(page, "<tr><th scope='row'>");
    html_name(page, action->label, LONGEST_LABEL);
    html(page, "</th>");
    write_histogram(page, action);
    html(page, "<td>%s</td>", count_text(action->count).text);
}

static void write_counts(GString *page, const Report *report, const ActionCount *action)
{
    uint32_t most = 1;
    FOR_EACH (const ReportEntity, character, report->listed) {
        most = MAX(most, character->counts[action->kind]);
    }
    FOR_EACH (const ReportEntity, character, report->listed) {
        uint32_t count = character->counts[action->kind];
        if (count == 0) {
            html(page, "<td class='heat'></td>");
        } else {
            html(page, "<td class='heat' style='--heat:%d%%'>%s</td>",
                 (int)((double)DARKEST_PERCENT * count / most), count_text(count).text);
        }
    }
}

static void end_table(GString *page, guint rows, guint most)
{
    html(page, "</tbody></table></div>\n");
    if (rows > most) {
        html(page, "<p class='note'>%s rarer ones are left out.</p>\n",
             count_text(rows - most).text);
    }
}

static void write_acts(GString *page, const Report *report)
{
    html(page, "<p class='note'>How many times each action was performed. In each row, whoever "
               "did it most has the strongest shade.");
    if (report->listed->len < report->characters->len) {
        html(page,
             " The first columns count all %s characters; the rest are %u of them, from the most "
             "distinct to the least.",
             count_text(report->characters->len).text, report->listed->len);
    }
    html(page,
         "</p>\n<div class='wide'><table><thead><tr><th>Action</th><th class='words'>When, up to "
         "%s</th><th>Times</th><th>Doers</th>",
         time_text(report->reached).text);
    FOR_EACH (const ReportEntity, character, report->listed) {
        html(page, "<th class='%s'>",
             report->listed->len > MOST_LEVEL_HEADINGS ? "upright" : "level");
        html_name(page, character->name, LONGEST_HEADING);
        html(page, "</th>");
    }
    html(page, "</tr></thead><tbody>\n");
    for (guint i = 0; i < MIN(report->action_counts->len, MOST_ACTIONS); i++) {
        const ActionCount *action = report->action_counts->pdata[i];
        begin_row(page, action);
        html(page, "<td>%s</td>", count_text(action->actors).text);
        write_counts(page, report, action);
        html(page, "</tr>\n");
    }
    end_table(page, report->action_counts->len, MOST_ACTIONS);
}

static void write_events(GString *page, const Report *report)
{
    html(page,
         "<h3>What else happened</h3>\n<div class='wide'><table><thead><tr><th>Event</th>"
         "<th class='words'>When, up to %s</th><th>Times</th></tr></thead><tbody>\n",
         time_text(report->reached).text);
    for (guint i = 0; i < MIN(report->events->len, MOST_EVENTS); i++) {
        begin_row(page, report->events->pdata[i]);
        html(page, "</tr>\n");
    }
    end_table(page, report->events->len, MOST_EVENTS);
}

void write_action_counts(GString *page, const Report *report)
{
    html(page, "<h2 id='deeds'>Who did what</h2>\n");
    if (report->action_counts->len > 0) {
        write_acts(page, report);
    } else {
        html(page, "<p>Nobody did anything. <code>mien why</code> can say what held a character "
                   "back.</p>\n");
    }
    if (report->events->len > 0) {
        write_events(page, report);
    }
}
