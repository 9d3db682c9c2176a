/* Writes the section on how distinct the characters' behaviour is. */
#include "analysis/report/html.h"

#include <math.h>

enum { LONGEST_NAME = 30 };

/* With fewer acts each than this, the figures are mostly chance. */
enum { FEW_ACTS = 10 };

static bool is_measured(const ReportEntity *character)
{
    return !isnan(character->history.variety.entropy);
}

/* Finds the action that adds most to the divergence of a character's acts from everyone's. */
static const ActionCount *most_distinctive_action(const Report *report,
                                                  const ReportEntity *character)
{
    const ActionCount *typical = NULL;
    double largest = 0;
    FOR_EACH (const ActionCount, action, report->action_counts) {
        double own = (double)character->counts[action->kind] / character->history.acts->len;
        double usual = (double)action->count / report->acts;
        double lead = own > usual ? own * log2(own / usual) : 0;
        if (lead > largest) {
            largest = lead;
            typical = action;
        }
    }
    return typical;
}

static void write_character(GString *page, const Report *report, const ReportEntity *character)
{
    const Variety *variety = &character->history.variety;
    html(page, "<tr><th scope='row'>");
    html_name(page, character->name, LONGEST_NAME);
    html(page, "</th><td>%s</td><td>", count_text(character->history.acts->len).text);
    html_bar(page, variety->distance);
    html(page, "%s</td><td>%s</td><td>%s</td><td class='words'>",
         figure_text(variety->distance).text, figure_text(variety->entropy).text,
         figure_text(variety->next_entropy).text);
    const ActionCount *typical = most_distinctive_action(report, character);
    html_name(page, typical ? typical->label : "–", LONGEST_NAME);
    html(page, "</td></tr>\n");
}

static void write_figures(GString *page, const CastVariety *variety)
{
    html(page,
         "<dl class='figures'>\n<div><dt>Distance between characters</dt><dd><b>%s</b>"
         "0 if they do the same things as often, 1 if they do nothing alike.",
         figure_text(variety->mean.distance).text);
    if (!isnan(variety->chance_distance)) {
        html(page, " Chance alone would give %s.", figure_text(variety->chance_distance).text);
    }
    html(page,
         "</dd></div>\n<div><dt>Range of each character</dt><dd><b>%s bits</b>"
         "The entropy of their acts: as varied as doing %s things equally often.</dd></div>\n",
         figure_text(variety->mean.entropy).text,
         number_rounded(exp2(variety->mean.entropy), 1).text);
    html(page,
         "<div><dt>Surprise in the next act</dt><dd><b>%s%s</b>"
         "Its entropy once the last act is known. A fixed loop has 0.</dd></div>\n</dl>\n",
         figure_text(variety->mean.next_entropy).text,
         isnan(variety->mean.next_entropy) ? "" : " bits");
}

void write_variety(GString *page, const Report *report)
{
    html(page, "<h2 id='variety'>How distinct they are</h2>\n");
    if (isnan(report->variety.mean.entropy)) {
        html(page, "<p>There are no acts to compare.</p>\n");
        return;
    }
    guint actors = 0;
    FOR_EACH (const ReportEntity, character, report->characters) {
        actors += is_measured(character);
    }
    html(page,
         "<p class='note'>Means over the %s character%s who acted, leaving out any player. They "
         "measure variety, "
         "and not how believable it is.%s</p>\n",
         count_text(actors).text, plural(actors),
         report->acts / FEW_ACTS < actors ? " With so few acts each, they are rough." : "");
    write_figures(page, &report->variety);
    html(page, "<div class='wide'><table><thead><tr><th>Character</th><th>Acts</th>"
               "<th>Distance from the others</th><th>Range</th><th>Surprise</th>"
               "<th class='words'>Stands out for</th></tr></thead><tbody>\n");
    FOR_EACH (const ReportEntity, character, report->listed) {
        if (is_measured(character)) {
            write_character(page, report, character);
        }
    }
    html(page, "</tbody></table></div>\n");
}
