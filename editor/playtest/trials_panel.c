/* The Expectations tab checks a scenario over many seeds, and shows the verdicts of the current
 * play. */
#include "editor/model/play/batch.h"
#include "editor/model/scenario_labels.h"
#include "editor/playtest/mend_dialog.h"
#include "editor/playtest/panels.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>
#include <inttypes.h>

enum { DEFAULT_SEEDS = 20, MOST_SEEDS = 100000, POLL_MILLISECONDS = 100 };

typedef struct Trials {
    MienPlaytest *playtest;
    GtkWidget *scope;
    GtkWidget *seeds;
    GtkWidget *button;
    GtkWidget *progress;
    GtkWidget *stale;
    GtkWidget *results;
    GtkWidget *verdicts;
    Batch *batch;
    guint poll; /* the timer, which is set while a batch runs */
    char *verdicts_shown;
} Trials;

typedef struct Replay {
    MienPlaytest *playtest;
    const char *scenario; /* owned by the batch */
    uint64_t seed;
} Replay;

static void stop(GtkWidget *widget)
{
    Trials *trials = panel_of(widget);
    g_clear_handle_id(&trials->poll, g_source_remove);
    g_clear_pointer(&trials->batch, batch_drop);
}

static void trials_free(void *data)
{
    g_free(((Trials *)data)->verdicts_shown);
    g_free(data);
}

/* `detail` may be null. */
static GtkWidget *make_line(const char *mark, const char *style, const char *title,
                            const char *detail)
{
    GtkWidget *sign = g_object_new(GTK_TYPE_LABEL, "label", mark, "valign", GTK_ALIGN_START,
                                   "width-chars", 2, NULL);
    gtk_widget_add_css_class(sign, style);
    GtkWidget *words = ui_column(0, ui_paragraph(title, NULL),
                                 detail ? ui_paragraph(detail, "small") : NULL, NULL);
    return ui_row(4, sign, ui_grow(words), NULL);
}

static GtkWidget *make_result(const char *title, bool held, const char *detail)
{
    return make_line(held ? "\u2713" : "\u2717", held ? "success" : "error", title, detail);
}

static void replay(GtkWidget *button)
{
    const Replay *wanted = panel_of(button);
    playtest_start(wanted->playtest, wanted->scenario, wanted->seed);
    playtest_run(wanted->playtest, true);
}

static GtkWidget *make_failure(const Trials *trials, const Trial *trial, GtkWidget *result,
                               uint64_t seed, const char *title)
{
    Replay wanted = {trials->playtest, trial->scenario->named.id, seed};
    g_autofree char *label = g_strdup_printf(_("Replay: %s"), title);
    g_autofree char *offer = g_strdup_printf(_("Replay seed %" PRIu64), seed);
    GtkWidget *link = g_object_new(GTK_TYPE_LABEL, "label", offer, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(link, "accent");
    gtk_box_append(GTK_BOX(result), link);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", result, "has-frame", false, NULL);
    gtk_widget_add_css_class(button, "result");
    g_signal_connect(button, "clicked", G_CALLBACK(replay), NULL);
    return panel_attach(ui_describe(button, label), g_memdup2(&wanted, sizeof wanted), g_free);
}

static void add_outcome(const Trials *trials, const Trial *trial, const ExpectationResult *outcome)
{
    g_autofree char *title =
        part_title(batch_snapshot(trials->batch)->project, outcome->expectation->tally->named.node);
    GtkWidget *result = NULL;
    if (outcome->failure) {
        g_autofree char *detail = g_strdup_printf(
            _("Held in %u of %u, and needs %u. In seed %" PRIu64 " %s"), outcome->held,
            trial->seeds, outcome->needed, outcome->seed, outcome->failure);
        result = make_failure(trials, trial, make_result(title, !outcome->is_to_blame, detail),
                              outcome->seed, title);
    }
    gtk_box_append(GTK_BOX(trials->results), result ? result : make_result(title, true, NULL));
    if (outcome->is_to_blame) {
        gtk_box_append(GTK_BOX(trials->results),
                       mend_button_new(playtest_session(trials->playtest),
                                       trial->scenario->named.id, title, trial->seeds));
    }
}

static void add_incident(const Trials *trials, const Trial *trial, const Incident *incident)
{
    g_autofree char *title = incident_title(incident);
    g_autofree char *first = incident_first(incident);
    title[0] = g_ascii_toupper(title[0]);
    g_autofree char *detail = g_strdup_printf(
        _("It happened %s, in %u of %u seeds. In seed %" PRIu64 " it was %s. Hint: %s."),
        times_text(incident->times).text, incident->seeds, trial->seeds, incident->seed, first,
        incident_advice(incident));
    GtkWidget *result = make_line("!", "warning", title, detail);
    gtk_box_append(GTK_BOX(trials->results),
                   make_failure(trials, trial, result, incident->seed, title));
}

/* Lists a trial's results, failures first. */
static void add_trial(const Trials *trials, const Trial *trial)
{
    g_autofree char *name =
        scenario_title(batch_snapshot(trials->batch)->project, trial->scenario->named.id);
    g_autofree char *heading =
        g_strdup_printf(trial->passed ? _("%s passes: all held in %u of %u seeds")
                                      : _("%s fails: all held in %u of %u seeds"),
                        name, trial->held, trial->seeds);
    gtk_box_append(GTK_BOX(trials->results), ui_paragraph(heading, "heading"));
    if (trial->error) {
        GtkWidget *result = make_result(_("The play went wrong"), false, trial->error->message);
        gtk_box_append(
            GTK_BOX(trials->results),
            make_failure(trials, trial, result, trial->error_seed, trial->scenario->named.id));
    }
    FOR_EACH (const Incident, incident, trial->incidents) {
        add_incident(trials, trial, incident);
    }
    for (int wants_held = 0; wants_held < 2; wants_held++) {
        for (guint i = 0; i < trial->results->len; i++) {
            const ExpectationResult *outcome = &g_array_index(trial->results, ExpectationResult, i);
            if ((outcome->failure == NULL) == wants_held) {
                add_outcome(trials, trial, outcome);
            }
        }
    }
}

static void show_state(GtkWidget *widget)
{
    const Trials *trials = panel_of(widget);
    const Snapshot *good = session_good(playtest_session(trials->playtest));
    const char *label = trials->poll ? _("Cancel") : _("Run");
    if (strcmp(gtk_button_get_label(GTK_BUTTON(trials->button)), label) != 0) {
        gtk_button_set_label(GTK_BUTTON(ui_describe(trials->button, label)), label);
    }
    gtk_widget_set_sensitive(trials->button, trials->poll || playtest_scenario(trials->playtest));
    gtk_widget_set_visible(trials->progress, trials->poll != 0);
    gtk_widget_set_visible(trials->stale, trials->batch && batch_snapshot(trials->batch) != good);
}

static gboolean poll_batch(void *widget)
{
    Trials *trials = panel_of(widget);
    guint done = batch_done(trials->batch);
    g_autofree char *text = g_strdup_printf(_("%u of %u plays"), done, batch_total(trials->batch));
    g_object_set(trials->progress, "text", text, "fraction",
                 (double)done / batch_total(trials->batch), NULL);
    const GPtrArray *over = batch_trials(trials->batch);
    if (!over) {
        return G_SOURCE_CONTINUE;
    }
    for (int wants_passed = 0; wants_passed < 2; wants_passed++) {
        FOR_EACH (const Trial, trial, over) {
            if (trial->passed == wants_passed) {
                add_trial(trials, trial);
            }
        }
    }
    trials->poll = 0;
    show_state(widget);
    return G_SOURCE_REMOVE;
}

static void run_or_cancel(GtkWidget *widget)
{
    Trials *trials = panel_of(widget);
    Snapshot *good = session_good(playtest_session(trials->playtest));
    g_autoptr(GPtrArray) ids = playable_scenarios(good);
    bool cancels = trials->poll != 0;
    ui_clear(trials->results);
    stop(widget);
    for (guint i = ids->len;
         gtk_drop_down_get_selected(GTK_DROP_DOWN(trials->scope)) == 0 && i-- > 0;) {
        if (g_strcmp0(ids->pdata[i], playtest_scenario(trials->playtest)) != 0) {
            g_ptr_array_remove_index(ids, i);
        }
    }
    if (cancels) {
        gtk_box_append(GTK_BOX(trials->results), ui_paragraph(_("Cancelled."), "dim-label"));
    } else if (ids->len > 0) {
        gtk_spin_button_update(GTK_SPIN_BUTTON(trials->seeds));
        int seeds = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(trials->seeds));
        trials->batch = batch_start(good, ids, (uint32_t)seeds);
        trials->poll = g_timeout_add(POLL_MILLISECONDS, poll_batch, widget);
        g_object_set(trials->progress, "text", _("Starting"), "fraction", 0.0, NULL);
    }
    show_state(widget);
}

static void show_verdicts(GtkWidget *widget)
{
    Trials *trials = panel_of(widget);
    const EventLog *event_log = playtest_view(trials->playtest)->event_log;
    g_autoptr(GString) signature = g_string_new(NULL);
    for (guint i = 0; event_log && i < event_log->verdicts->len; i++) {
        const Verdict *verdict = event_log->verdicts->pdata[i];
        g_string_append_printf(signature, "%s\n%s\n", verdict->name,
                               verdict->failure ? verdict->failure : "");
    }
    if (!update_string(&trials->verdicts_shown, signature->str)) {
        return;
    }
    ui_clear(trials->verdicts);
    for (guint i = 0; event_log && i < event_log->verdicts->len; i++) {
        const Verdict *verdict = event_log->verdicts->pdata[i];
        if (i == 0) {
            gtk_box_append(GTK_BOX(trials->verdicts),
                           ui_label(_("In the play that is showing"), "heading"));
        }
        gtk_box_append(GTK_BOX(trials->verdicts),
                       make_result(verdict->name, !verdict->failure, verdict->failure));
    }
}

GtkWidget *trials_panel_new(MienPlaytest *playtest)
{
    Trials *trials = g_new(Trials, 1);
    *trials =
        (Trials){playtest,
                 ui_describe(gtk_drop_down_new_from_strings(
                                 (const char *[]){_("This scenario"), _("All scenarios"), NULL}),
                             _("Scenarios to run")),
                 ui_describe(gtk_spin_button_new_with_range(1, MOST_SEEDS, 1), _("How many seeds")),
                 ui_text_button(_("Run"), NULL),
                 g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", true, "visible", false, NULL),
                 ui_paragraph(_("The project has changed since this run."), "warning"),
                 gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
                 .verdicts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4)};
    g_object_set(trials->seeds, "value", (double)DEFAULT_SEEDS, "width-chars", 3, "max-width-chars",
                 3, NULL);
    GtkWidget *controls = ui_row(6, trials->scope, trials->seeds,
                                 ui_grow(ui_label(_("seeds"), NULL)), trials->button, NULL);
    GtkWidget *widget = ui_column(
        0, ui_pad(ui_column(6, controls, trials->progress, trials->stale, NULL), 8),
        ui_scroll(ui_pad(ui_column(16, trials->results, trials->verdicts, NULL), 8)), NULL);
    panel_attach(widget, trials, trials_free);
    g_signal_connect(widget, "destroy", G_CALLBACK(stop), NULL);
    ui_listen(trials->button, "clicked", G_CALLBACK(run_or_cancel), widget);
    ui_listen(playtest, "state", G_CALLBACK(show_state), widget);
    ui_listen(playtest, "event-log", G_CALLBACK(show_verdicts), widget);
    return widget;
}
