/* Plots a sweep as an HTML page. */
#include "analysis/report/html.h"
#include "analysis/tune/tune.h"

#include <math.h>

enum { LEFT = 104, TOP = 30, WIDTH = 600, HEIGHT = 240, GAP = 10, TEXT_HEIGHT = 22, DOT = 5 };
enum { LONGEST_NAME = 64 };

static long x_of(const Parameter *parameter, double value)
{
    return LEFT + lround(WIDTH * (value - parameter->least) / (parameter->most - parameter->least));
}

static void write_axes(GString *page, const Parameter *parameter, const Outcome *outcome,
                       double top)
{
    const char *const anchors[] = {"start", "middle", "end"};
    for (int i = 0; i < 3; i++) {
        int y = TOP + HEIGHT - i * HEIGHT / 2;
        double value = parameter->least + (parameter->most - parameter->least) * i / 2;
        html(page, "<path class='rule' d='M%d %dh%d'/>", LEFT, y, WIDTH);
        html(page, "<text x='%d' y='%d' class='end'>%s</text>", LEFT - GAP, y + TEXT_HEIGHT / 3,
             outcome_text(outcome, top * i / 2).text);
        html(page, "<text x='%ld' y='%d' class='%s'>%s</text>", x_of(parameter, value),
             TOP + HEIGHT + GAP + TEXT_HEIGHT, anchors[i], number_rounded(value, 6).text);
    }
    if (parameter->start >= parameter->least && parameter->start <= parameter->most) {
        long x = x_of(parameter, parameter->start);
        html(page, "<path class='rule' d='M%ld %dv%d'/>", x, TOP, HEIGHT);
        html(page, "<text x='%ld' y='%d' class='middle'>now</text>", x, TOP - GAP);
    }
}

static void write_plot(GString *page, const Sweep *sweep, const Outcome *outcome)
{
    double top = outcome_top(sweep, outcome);
    html(page, "<figure><figcaption>%s: ", outcome->scenario);
    html_name(page, outcome->name, LONGEST_NAME);
    html(page, " (%s)</figcaption>\n<svg viewBox='0 0 %d %d' role='img' aria-label='%s'>",
         outcome->is_expectation ? "holds" : "times", LEFT + WIDTH + 3 * GAP,
         TOP + HEIGHT + TEXT_HEIGHT + 2 * GAP, outcome->name);
    write_axes(page, sweep->parameter, outcome, top);
    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < sweep->values->len; i++) {
        double value = g_array_index(sweep->values, double, i);
        if (isnan(outcome->figures[i])) {
            continue;
        }
        long x = x_of(sweep->parameter, value);
        long y = TOP + lround(HEIGHT * (1 - outcome->figures[i] / top));
        bool is_joined = i > 0 && !isnan(outcome->figures[i - 1]);
        g_string_append_printf(line, "%c%ld %ld", is_joined ? 'L' : 'M', x, y);
        html(page,
             "<circle class='line who1' cx='%ld' cy='%ld' r='%d'><title>%s at %s</title>"
             "</circle>",
             x, y, DOT, outcome_text(outcome, outcome->figures[i]).text, number_text(value).text);
    }
    html(page, "<path class='line who1' d='%s'/></svg></figure>\n", line->str);
}

char *sweep_page(const Sweep *sweep)
{
    GString *page = g_string_new(NULL);
    write_head(page, sweep->parameter->name, "plot");
    html(page,
         "<h1>%s</h1>\n<p class='lead'>How outcomes depend on this number, which is now %s. Each "
         "point is the mean of %u seed%s.</p>\n<div class='charts'>\n",
         sweep->parameter->name, number_text(sweep->parameter->start).text, sweep->seeds,
         plural(sweep->seeds));
    guint level = 0;
    FOR_EACH (const Outcome, outcome, sweep->outcomes) {
        level += !outcome->is_shown;
        if (outcome->is_shown) {
            write_plot(page, sweep, outcome);
        }
    }
    html(page, "</div>\n");
    if (level > 0) {
        html(page, "<p class='note'>Not plotted: %u outcome%s that did not move.</p>\n", level,
             plural(level));
    }
    html(page, "<footer>Made by <code>mien tune --plot</code>, whose <code>--json</code> gives the "
               "figures in full.</footer>\n</body>\n</html>\n");
    return g_string_free(page, false);
}
