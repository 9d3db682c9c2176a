/* Plots a training's learning curve as an HTML page. */
#include "analysis/report/training_page.h"
#include "analysis/report/html.h"

#include <math.h>

enum { LEFT = 104, TOP = 14, WIDTH = 600, HEIGHT = 240, GAP = 10, TEXT_HEIGHT = 22 };
enum { MOST_POINTS = 200, LONGEST_NAME = 48 };

/* A strided view of one figure of every round. */
typedef struct Column {
    const char *first;
    size_t stride;
} Column;

#define OF_ROUNDS(progress, member)                                                                \
    ((Column){(progress)->curve->data + offsetof(Round, member), sizeof(Round)})

static double figure_at(Column column, guint round)
{
    double figure = 0;
    memcpy(&figure, column.first + round * column.stride, sizeof figure);
    return figure;
}

/* Reduces the rounds to at most MOST_POINTS. The first point is the untrained round alone, and each
 * later one is the mean of consecutive rounds. */
static guint take_points(const TrainingProgress *progress, Column column, double *steps,
                         double *figures)
{
    guint rounds = progress->curve->len;
    guint count = MIN(rounds, MOST_POINTS);
    for (guint point = 0, start = 0; point < count; point++) {
        guint end = point == 0 ? 1 : 1 + (guint)((uint64_t)point * (rounds - 1) / (count - 1));
        figures[point] = 0;
        for (guint round = start; round < end; round++) {
            figures[point] += figure_at(column, round) / (end - start);
        }
        steps[point] = (double)g_array_index(progress->curve, Round, end - 1).steps;
        start = end;
    }
    return count;
}

static void write_axes(GString *page, double low, double high, uint64_t steps)
{
    const char *const anchors[] = {"start", "middle", "end"};
    for (int i = 0; i < 3; i++) {
        int y = TOP + HEIGHT - i * HEIGHT / 2;
        html(page, "<path class='rule' d='M%d %dh%d'/><text x='%d' y='%d' class='end'>%s</text>",
             LEFT, y, WIDTH, LEFT - GAP, y + TEXT_HEIGHT / 3,
             number_rounded(low + (high - low) * i / 2, 4).text);
        html(page, "<text x='%d' y='%d' class='%s'>%s</text>", LEFT + i * WIDTH / 2,
             TOP + HEIGHT + GAP + TEXT_HEIGHT, anchors[i],
             count_text(steps * (uint64_t)i / 2).text);
    }
}

static void write_chart(GString *page, const TrainingProgress *progress, const char *title,
                        Column column)
{
    double steps[MOST_POINTS];
    double figures[MOST_POINTS];
    guint count = take_points(progress, column, steps, figures);
    double low = INFINITY;
    double high = -INFINITY;
    for (guint i = 0; i < count; i++) {
        low = fmin(low, figures[i]);
        high = fmax(high, figures[i]);
    }
    double unit = pow(10, floor(log10(fmax(high - low, 0.01) / 2)));
    low = floor(low / unit) * unit;
    high = fmax(ceil(high / unit) * unit, low + unit);
    html(page, "<figure><figcaption>");
    html_name(page, title, LONGEST_NAME);
    html(page, "</figcaption>\n<svg viewBox='0 0 %d %d' role='img' aria-label='%s'>",
         LEFT + WIDTH + GAP, TOP + HEIGHT + TEXT_HEIGHT + 2 * GAP, title);
    write_axes(page, low, high, progress->wanted);
    html(page, "<path class='line who1' d='M");
    for (guint i = 0; i < count; i++) {
        html(page, "%ld %ld ", LEFT + lround(WIDTH * fmin(steps[i] / (double)progress->wanted, 1)),
             TOP + lround(HEIGHT * (high - figures[i]) / (high - low)));
    }
    html(page, "'/></svg></figure>\n");
}

static void write_row(GString *page, const char *name, double before, double after)
{
    html(page, "<tr><th>");
    html_name(page, name, LONGEST_NAME);
    html(page, "</th><td>%s</td><td>%s</td></tr>\n", figure_text(before).text,
         figure_text(after).text);
}

static void write_table(GString *page, const TrainingProgress *progress)
{
    g_autofree double *earned = g_new(double, progress->reward_count);
    Round first = g_array_index(progress->curve, Round, 0);
    Round last = progress_recent_mean(progress, earned);
    html(page, "<h2>An episode, on average</h2>\n<table>\n"
               "<thead><tr><th></th><th>Untrained</th><th>Trained</th></tr></thead>\n");
    write_row(page, "Seconds", first.seconds, last.seconds);
    write_row(page, "Share finished", first.finished, last.finished);
    write_row(page, "Reward", first.reward, last.reward);
    for (uint32_t part = 0; part < progress->reward_count; part++) {
        g_autofree char *name = g_strconcat("… from ", progress_reward_name(progress, part), NULL);
        write_row(page, name, g_array_index(progress->earned, double, part), earned[part]);
    }
    html(page, "</table>\n<p class='note'>Untrained is the first round, and trained the last tenth "
               "of the rounds. Both pick at random by their odds.</p>\n");
}

static void write_charts(GString *page, const TrainingProgress *progress)
{
    html(page, "<h2>The learning curve</h2>\n<p class='note'>Against the steps taken so far. A "
               "curve that still rises at its end wants more of them.</p>\n<div class='charts'>\n");
    write_chart(page, progress, "Reward in an episode", OF_ROUNDS(progress, reward));
    write_chart(page, progress, "Seconds in an episode", OF_ROUNDS(progress, seconds));
    write_chart(page, progress, "Share of episodes finished", OF_ROUNDS(progress, finished));
    write_chart(page, progress, "Entropy of a pick, in nats", OF_ROUNDS(progress, entropy));
    html(page, "</div>\n<h2>Each reward</h2>\n<div class='charts'>\n");
    for (uint32_t part = 0; part < progress->reward_count; part++) {
        Column earned = {progress->earned->data + part * sizeof(double),
                         progress->reward_count * sizeof(double)};
        write_chart(page, progress, progress_reward_name(progress, part), earned);
    }
    html(page, "</div>\n");
}

char *training_page(const Training *training)
{
    const TrainingProgress *progress = training_progress(training);
    const char *id = progress->policy->named.id;
    g_autofree char *command = training_command(training);
    GString *page = g_string_new(NULL);
    write_head(page, id, "training");
    html(page,
         "<h1>%s</h1>\n<p class='lead'>Trained for %s step%s.</p>\n<p "
         "class='wide'><code>%s</code></p>\n",
         id, count_text(progress->steps).text, plural(progress->steps), command);
    if (progress->steps < progress->wanted) {
        html(page, "<p class='warning'>This training has not reached its %s steps.</p>\n",
             count_text(progress->wanted).text);
    }
    if (progress->curve->len > 0) {
        write_table(page, progress);
        write_charts(page, progress);
    }
    html(page, "<footer>Made by <code>mien train</code>, whose <code>--json</code> gives the "
               "figures in full.</footer>\n</body>\n</html>\n");
    return g_string_free(page, false);
}
