/* The timeline, and the lines of the story around the moment that is shown. */
#include "editor/playtest/panels.h"
#include "editor/widgets/drawn_list.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>

enum { TIME_END = 78, TEXT_START = 90, WHY_WIDTH = 48 };

typedef struct Log {
    MienPlaytest *playtest;
    MienDrawnList *rows;
    GtkWidget *timeline;
    GtkWidget *clock;
    GtkWidget *search;
    GtkWidget *only;
    GArray *numbers;    /* the numbers of the lines that are listed */
    int64_t picked;     /* the line that was clicked, or zero */
    mien_time revealed; /* the time that the list was last scrolled for */
} Log;

static void log_free(void *data)
{
    g_array_unref(((Log *)data)->numbers);
    g_free(data);
}

static const StoryLine *line_at(const Log *log, guint row)
{
    return playtest_view(log->playtest)->event_log->lines->pdata[row];
}

static void draw_line(void *owner, GtkWidget *canvas, cairo_t *cr, guint row)
{
    const Log *log = owner;
    const StoryLine *line = line_at(log, row);
    bool is_ahead = line->time > playtest_view(log->playtest)->state.time;
    int width = gtk_widget_get_width(canvas);
    paint_text(canvas, cr, clock_text(line->time).text, TIME_END, 0,
               (TextStyle){12, .anchor = 1, .colour = faded(ink(INK_DIM), is_ahead ? 0.6 : 1)});
    paint_text(canvas, cr, line->text, TEXT_START, 0,
               (TextStyle){13, .room = MAX(width - TEXT_START - WHY_WIDTH, 1),
                           .colour = faded(ink(INK_TEXT), is_ahead ? 0.5 : 1)});
    if (line->action) {
        paint_text(canvas, cr, _("Why?"), width - 8, 0,
                   (TextStyle){12, .anchor = 1, .colour = ink(INK_ACCENT)});
    }
}

static char *describe_line(void *owner, guint row)
{
    const StoryLine *line = line_at(owner, row);
    return g_strjoin(" ", clock_text(line->time).text, line->text, NULL);
}

/* Seeks to a line and asks why it happened. A refused offer never started an action, so the scores
 * at that moment explain it. */
static void pick_line(void *owner, guint row, G_GNUC_UNUSED double x)
{
    Log *log = owner;
    const StoryLine *line = line_at(log, row);
    log->picked = line->number;
    log->revealed = line->time;
    playtest_run(log->playtest, false);
    playtest_send(log->playtest, &(Request){REQUEST_SEEK, .time = line->time});
    if (line->entity != NOBODY_NUMBER &&
        !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(log->only))) {
        playtest_watch(log->playtest, line->entity);
    }
    if (line->action) {
        playtest_send(log->playtest, &(Request){REQUEST_ASK, line->action, .time = line->time,
                                                .entity = line->entity, .flag = line->was_refused});
    }
}

/* Returns how many of the sorted numbers are below `number`. */
static int count_below(const GArray *numbers, int64_t number)
{
    int count = 0;
    while (count < (int)numbers->len && g_array_index(numbers, int64_t, count) < number) {
        count++;
    }
    return count;
}

static const char *why_empty(const Log *log, const RunState *state)
{
    if (*gtk_editable_get_text(GTK_EDITABLE(log->search)) ||
        gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(log->only))) {
        return _("No line of the story matches.");
    }
    return state->span.to == 0 ? _("Press Play, and the story is told here.")
                               : _("Nothing that has a story has happened yet.");
}

static void show_event_log(GtkWidget *widget)
{
    Log *log = panel_of(widget);
    const PlayView *view = playtest_view(log->playtest);
    g_autoptr(GArray) former = log->numbers;
    guint past = 0;
    guint cursor = NO_ROW;
    log->numbers = g_array_new(false, false, sizeof(int64_t));
    for (guint row = 0; view->event_log && row < view->event_log->lines->len; row++) {
        const StoryLine *line = line_at(log, row);
        g_array_append_val(log->numbers, line->number);
        past += line->time <= view->state.time;
        cursor = line->number == log->picked && line->time == view->state.time ? row : cursor;
    }
    int shift = 0;
    if (former->len > 0 && log->numbers->len > 0) {
        shift = count_below(log->numbers, g_array_index(former, int64_t, 0)) -
                count_below(former, g_array_index(log->numbers, int64_t, 0));
    }
    drawn_list_refresh(log->rows, log->numbers->len, shift);
    drawn_list_set_cursor(log->rows, cursor);
    drawn_list_set_placeholder(log->rows, why_empty(log, &view->state));
    if (past > 0 && (log->revealed != view->state.time || former->len != log->numbers->len) &&
        cursor == NO_ROW) {
        drawn_list_reveal(log->rows, MIN(past + 1, log->numbers->len - 1));
        drawn_list_reveal(log->rows, past - 1);
    }
    log->revealed = view->state.time;
}

static double seconds(mien_time time)
{
    return (double)time / MIEN_SECOND;
}

static void show_time(GtkWidget *widget)
{
    const Log *log = panel_of(widget);
    const RunState *state = &playtest_view(log->playtest)->state;
    GtkRange *range = GTK_RANGE(log->timeline);
    GtkAdjustment *ends = gtk_range_get_adjustment(range);
    double length = seconds(MAX(state->length, state->span.from + 1));
    g_autofree char *clock =
        g_strdup_printf("%s / %s", clock_text(state->time).text, clock_text(state->length).text);
    ui_set_text(log->clock, clock);
    gtk_range_set_fill_level(range, seconds(MAX(state->span.to, state->time)));
    if (gtk_adjustment_get_upper(ends) != length ||
        gtk_adjustment_get_lower(ends) != seconds(state->span.from)) {
        gtk_label_set_width_chars(GTK_LABEL(log->clock),
                                  2 * (int)strlen(clock_text(state->length).text) + 2);
        gtk_range_set_range(range, seconds(state->span.from), length);
        gtk_range_set_increments(range, 1, length / 20);
    }
    if (!playtest_is_busy(log->playtest)) {
        gtk_range_set_value(range, seconds(state->time));
    }
    gtk_widget_set_sensitive(log->timeline, state->mode != RUN_NOTHING);
}

static gboolean scrub(MienPlaytest *playtest, G_GNUC_UNUSED GtkScrollType how, double value)
{
    playtest_run(playtest, false);
    playtest_send(playtest, &(Request){REQUEST_SEEK, .time = time_of_seconds(MAX(value, 0))});
    return false;
}

static void search(GtkWidget *widget)
{
    const Log *log = panel_of(widget);
    playtest_send(log->playtest,
                  &(Request){REQUEST_SEARCH, gtk_editable_get_text(GTK_EDITABLE(log->search)),
                             .flag = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(log->only))});
}

GtkWidget *story_panel_new(MienPlaytest *playtest)
{
    static const RowHandlers handlers = {draw_line, describe_line, .press = pick_line};
    Log *log = g_new(Log, 1);
    *log = (Log){
        playtest,
        drawn_list_new(_("Story"), &handlers, log),
        ui_describe(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 1), _("Timeline")),
        g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL),
        ui_search_new(_("Search the story")),
        ui_describe(gtk_toggle_button_new_with_label(_("Selected only")), _("Selected only")),
        .numbers = g_array_new(false, false, sizeof(int64_t))};
    g_object_set(log->timeline, "show-fill-level", true, "round-digits", -1, "hexpand", true, NULL);
    g_object_set(log->search, "width-chars", 6, "max-width-chars", 6, "placeholder-text",
                 _("Search"), NULL);
    gtk_widget_add_css_class(log->clock, "numeric");
    ui_set_tooltip(log->only, _("Tell only what the selected one does, or has done to it"));
    GtkWidget *controls = ui_row(6, log->clock, log->timeline, log->search, log->only, NULL);
    gtk_widget_add_css_class(controls, "compact");
    GtkWidget *widget = panel_attach(
        ui_column(0, ui_pad(controls, 4), drawn_list_with_bar(log->rows), NULL), log, log_free);
    ui_listen(playtest, "event-log", G_CALLBACK(show_event_log), widget);
    ui_listen(playtest, "state", G_CALLBACK(show_time), widget);
    ui_listen(log->timeline, "change-value", G_CALLBACK(scrub), playtest);
    ui_listen(log->search, "changed", G_CALLBACK(search), widget);
    ui_listen(log->only, "toggled", G_CALLBACK(search), widget);
    return widget;
}
