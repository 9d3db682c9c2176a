/* Draws a small chart for each trait that moved, grouped by the aspect of its model. */
#include "analysis/report/html.h"
#include "compiler/source/text.h"

#include <math.h>

/* These limits apply unless aspects were asked for by name. */
enum { MOST_CHARTS = 6, MOST_ASPECTS = 10, MOST_MENTIONED = 24 };

enum { LONGEST_NAME = 30, MOST_DUPLICATES = 3 };

/* The plot's place within a chart. The units are about half a pixel. */
enum { LEFT = 84, TOP = 14, STEP = 7, WIDTH = STEP * SERIES_SLICES, HEIGHT = 200 };
enum { GAP = 10, TEXT_HEIGHT = 22, CHART_WIDTH = LEFT + WIDTH + GAP };
enum { CHART_HEIGHT = TOP + HEIGHT + TEXT_HEIGHT + 2 * GAP };

/* A series that stays within this share of its trait's range is magnified. */
#define SMALL_SHARE 0.2

typedef struct Axis {
    double low, high;
    bool is_magnified;
} Axis;

static Axis axis_for(const TimeSeries *series)
{
    double used = series->most - series->least;
    if (used <= 0 || used >= SMALL_SHARE * (series->max - series->min)) {
        return (Axis){series->min, series->max, false};
    }
    double unit = pow(10, floor(log10(fmax(used, 0.001))));
    return (Axis){floor(series->least / unit) * unit, ceil(series->most / unit) * unit, true};
}

static int height_of(Axis axis, double value)
{
    double share = fmin(fmax((value - axis.low) / (axis.high - axis.low), 0), 1);
    return TOP + (int)lround(HEIGHT * (1 - share));
}

/* Writes a series as SVG path data, forwards or backwards. A level stretch becomes one segment. If
 * `may_lift` is set, a gap in the data is a gap in the line. */
static void write_path(GString *page, const Series *series, Axis axis, bool is_back, bool may_lift)
{
    const char *command = is_back ? "L" : "M";
    int last = -1;
    for (int i = 0; i < SERIES_SLICES; i++) {
        int slice = is_back ? SERIES_SLICES - 1 - i : i;
        if (isnan(series->at[slice])) {
            command = may_lift ? "M" : command;
            last = -1;
            continue;
        }
        int y = height_of(axis, series->at[slice]);
        float next = i + 1 < SERIES_SLICES ? series->at[is_back ? slice - 1 : slice + 1] : NAN;
        if (y != last || isnan(next) || y != height_of(axis, next)) {
            html(page, "%s%d %d", command, LEFT + slice * STEP + STEP / 2, y);
            command = " ";
        }
        last = y;
    }
}

static void write_line(GString *page, const Series *series, Axis axis, const char *style)
{
    html(page, "<path class='line %s' d='", style);
    write_path(page, series, axis, false, true);
    html(page, "'/>");
}

static void write_band(GString *page, const Series *lower, const Series *upper, Axis axis)
{
    html(page, "<path class='band' d='");
    write_path(page, lower, axis, false, false);
    write_path(page, upper, axis, true, false);
    html(page, "z'/>");
}

static void write_axes(GString *page, Axis axis, mien_time end)
{
    const double levels[] = {axis.low, axis.high, 0};
    int zero = height_of(axis, 0);
    bool has_zero = zero > TOP + TEXT_HEIGHT && zero < TOP + HEIGHT - TEXT_HEIGHT;
    for (int i = 0; i < 2 + has_zero; i++) {
        int y = height_of(axis, levels[i]);
        html(page, "<path class='rule' d='M%d %dh%d'/><text x='%d' y='%d' class='end'>%s</text>",
             LEFT, y, WIDTH, LEFT - GAP, y + TEXT_HEIGHT / 3, number_rounded(levels[i], 3).text);
    }
    const char *const anchors[] = {"start", "middle", "end"};
    for (int i = 0; i < 3; i++) {
        html(page, "<text x='%d' y='%d' class='%s'>%s</text>", LEFT + i * WIDTH / 2,
             TOP + HEIGHT + GAP + TEXT_HEIGHT, anchors[i], time_text(end / 2 * i).text);
    }
}

static bool needs_band(const Report *report)
{
    return report->followed->len < report->characters->len;
}

static NumberText line_style(guint line)
{
    NumberText style;
    g_snprintf(style.text, sizeof style.text, "who%u", line + 1);
    return style;
}

static void write_caption(GString *page, const Aspect *aspect, const TimeSeries *series, Axis axis)
{
    html(page, "<figcaption>");
    html_name(page, series->name, LONGEST_NAME);
    html(page, " <small>%s", series->name == series->id ? "" : series->id);
    guint duplicates = 0;
    FOR_EACH (const TimeSeries, other, aspect->all_series) {
        if (other->duplicate_of == series && duplicates++ < MOST_DUPLICATES) {
            html(page, "%s %s", duplicates == 1 ? " like" : ",", other->id);
        }
    }
    html(page, "%s", duplicates > MOST_DUPLICATES ? " and others" : "");
    html(page, "%s%s</small></figcaption>\n", series->is_of_world ? " (the world)" : "",
         axis.is_magnified ? " (magnified)" : "");
}

static void write_chart(GString *page, const Report *report, const Aspect *aspect,
                        const TimeSeries *series)
{
    Axis axis = axis_for(series);
    html(page, "<figure>");
    write_caption(page, aspect, series, axis);
    html(page, "<svg viewBox='0 0 %d %d' role='img' aria-label='%s, between %s and %s'>",
         CHART_WIDTH, CHART_HEIGHT, series->id, figure_text(series->least).text,
         figure_text(series->most).text);
    write_axes(page, axis, report->reached);
    if (needs_band(report) && !series->is_of_world) {
        write_band(page, &series->band[BAND_LEAST], &series->band[BAND_MOST], axis);
        write_band(page, &series->band[BAND_LOWER], &series->band[BAND_UPPER], axis);
    }
    for (guint i = 0; i < report->followed->len && !series->is_of_world; i++) {
        write_line(page, &series->followed[i], axis, line_style(i).text);
    }
    if (needs_band(report) || series->is_of_world) {
        write_line(page, &series->band[BAND_MEDIAN], axis, "median");
    }
    html(page, "</svg></figure>\n");
}

static void write_key(GString *page, const char *style, const char *name)
{
    html(page, "<span><svg viewBox='0 0 48 20'><path class='line %s' d='M0 10h48'/></svg>", style);
    html_name(page, name, LONGEST_NAME);
    html(page, "</span> ");
}

static void write_legend(GString *page, const Report *report)
{
    html(page, "<p class='legend'>");
    for (guint i = 0; i < report->followed->len; i++) {
        write_key(page, line_style(i).text,
                  ((const ReportEntity *)report->followed->pdata[i])->name);
    }
    if (needs_band(report)) {
        write_key(page, "median", "median");
        write_key(page, "half", "middle half");
        write_key(page, "all", "everyone");
    }
    html(page, "</p>\n");
}

static gboolean has_same_name(const void *a, const void *b)
{
    return same_id(((const TimeSeries *)a)->name, ((const TimeSeries *)b)->name);
}

static void write_undrawn(GString *page, const Aspect *aspect, const GPtrArray *undrawn)
{
    html(page, "<p class='note'>These moved too: ");
    for (guint i = 0; i < MIN(undrawn->len, MOST_MENTIONED); i++) {
        html(page, "%s%s", i ? ", " : "", ((const TimeSeries *)undrawn->pdata[i])->id);
    }
    html(page, "%s. <code>--aspect '%s'</code> draws them.</p>\n",
         undrawn->len > MOST_MENTIONED ? " and others" : "", aspect->name);
}

static void write_aspect(GString *page, const Report *report, const Aspect *aspect)
{
    g_autoptr(GPtrArray) drawn = g_ptr_array_new();
    g_autoptr(GPtrArray) undrawn = g_ptr_array_new();
    FOR_EACH (TimeSeries, series, aspect->all_series) {
        /* There is room for only a few charts, so traits with the same name get one between
         * them. */
        bool has_place = report->has_chosen_aspects ||
                         (drawn->len < MOST_CHARTS &&
                          !g_ptr_array_find_with_equal_func(drawn, series, has_same_name, NULL));
        if (!series->duplicate_of) {
            g_ptr_array_add(has_place ? drawn : undrawn, series);
        }
    }
    html(page, "<section><h3 class='aspect'>%s</h3>\n", *aspect->name ? aspect->name : "other");
    write_legend(page, report);
    html(page, "<div class='charts'>\n");
    FOR_EACH (const TimeSeries, series, drawn) {
        write_chart(page, report, aspect, series);
    }
    html(page, "</div>\n");
    if (undrawn->len > 0) {
        write_undrawn(page, aspect, undrawn);
    }
    html(page, "</section>\n");
}

void write_all_series(GString *page, const Report *report)
{
    const GPtrArray *aspects = report->aspects;
    html(page, "<h2 id='courses'>Over time</h2>\n");
    if (aspects->len == 0) {
        html(page, "<p>No trait%s moved.</p>\n",
             report->has_chosen_aspects ? " with the aspects asked for" : "");
        return;
    }
    html(page,
         "<p class='note'>The traits that moved, by their models' aspects. Each point is a mean "
         "over %s s, so a briefer peak looks lower than it was.",
         number_rounded((double)report->reached / MIEN_SECOND / SERIES_SLICES, 2).text);
    if (needs_band(report)) {
        html(page, " <code>--character</code> chooses who has a line.");
    }
    html(page, "</p>\n");
    guint drawn = report->has_chosen_aspects ? aspects->len : MIN(aspects->len, MOST_ASPECTS);
    for (guint i = 0; i < drawn; i++) {
        write_aspect(page, report, aspects->pdata[i]);
    }
    if (drawn < aspects->len) {
        html(page,
             "<p class='note'>Aspects left out: %u. <code>--aspect</code> asks for one.</p>\n",
             aspects->len - drawn);
    }
}
