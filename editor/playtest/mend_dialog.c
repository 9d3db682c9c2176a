/* Lets the user tick numbers, watches the search, and offers its result. */
#include "editor/playtest/mend_dialog.h"

#include "editor/model/play/tuning_job.h"
#include "editor/playtest/panels.h"
#include "editor/widgets/dialogs.h"

#include <glib/gi18n.h>

enum { POLL_MILLISECONDS = 100, LIST_WIDTH = 460, MOST_LIST_HEIGHT = 260, RANGE_CHARACTERS = 9 };

typedef struct Failure {
    MienSession *session;
    char *scenario;
    char *title;
    uint32_t seeds;
} Failure;

typedef struct OfferRow {
    const TuningOffer *offer;
    GtkCheckButton *check;
    GtkEditable *range;
} OfferRow;

typedef struct Mender {
    MienSession *session;
    Snapshot *snapshot;
    Pool *pool;
    const char *title;
    uint32_t seeds;
    GPtrArray *rows;
    GPtrArray *varied; /* the rows that the job was started with */
    GtkWidget *list;
    GtkWidget *button;
    GtkWidget *status;
    TuningJob *job;
    guint poll; /* the timer, which is set while the job runs */
} Mender;

static void stop(Mender *mender)
{
    g_clear_handle_id(&mender->poll, g_source_remove);
    g_clear_pointer(&mender->job, tuning_job_drop);
}

static void mender_free(void *data)
{
    Mender *mender = data;
    stop(mender);
    snapshot_unref(mender->snapshot);
    g_object_unref(mender->session);
    pool_free(mender->pool);
}

/* ---- Searching ------------------------------------------------------------------------------- */

static void show_state(GtkWidget *dialog, const char *status)
{
    const Mender *mender = panel_of(dialog);
    const Tuning *result = mender->job && !mender->poll ? tuning_job_result(mender->job) : NULL;
    const char *label = mender->poll ? _("Stop") : _("Search");
    gtk_button_set_label(GTK_BUTTON(ui_describe(mender->button, label)), label);
    gtk_widget_set_sensitive(mender->list, !mender->poll);
    ui_set_text(mender->status, status);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(dialog), "apply",
                                            result && result->verdict == TUNE_HOLDS &&
                                                result->changed > 0);
}

static char *describe_result(const Mender *mender, const Tuning *result)
{
    if (result->verdict == TUNE_NOT_FOUND) {
        return g_strdup(_("No values were found that mend it and keep the rest holding. Tick other "
                          "numbers, or widen a range."));
    }
    if (result->verdict == TUNE_UNCONFIRMED) {
        return g_strdup(_("The values that were found fail on fresh seeds. Run more seeds, or tick "
                          "other numbers."));
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("It holds on %u seeds, and on %u fresh ones, with:"), result->seeds,
                    mender->seeds);
    FOR_EACH (const OfferRow, row, mender->varied) {
        double start = parameter_at(tuning_job_parameters(mender->job), row_at)->start;
        if (result->values[row_at] != start) {
            g_string_append_printf(text, "\n%s: %s → %s", row->offer->label,
                                   number_text(start).text,
                                   number_text(result->values[row_at]).text);
        }
    }
    g_string_append_printf(text, "%s%s", result->changed ? "" : "\n",
                           result->changed ? "" : _("no change"));
    return g_string_free(text, false);
}

static gboolean poll_job(void *dialog)
{
    Mender *mender = panel_of(dialog);
    if (!tuning_job_is_over(mender->job)) {
        TuneProgress progress = tuning_job_progress(mender->job);
        g_autofree char *text = g_strdup_printf(_("Searching. Tries: %u. Plays: %u."),
                                                progress.tries, (unsigned)progress.plays);
        ui_set_text(mender->status, text);
        return G_SOURCE_CONTINUE;
    }
    const Tuning *result = tuning_job_result(mender->job);
    g_autofree char *text =
        result ? describe_result(mender, result) : g_strdup(tuning_job_error(mender->job)->message);
    mender->poll = 0;
    show_state(dialog, text);
    return G_SOURCE_REMOVE;
}

static void start(GtkWidget *dialog)
{
    Mender *mender = panel_of(dialog);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, true);
    g_ptr_array_set_size(mender->varied, 0);
    FOR_EACH (OfferRow, row, mender->rows) {
        if (gtk_check_button_get_active(row->check)) {
            g_ptr_array_add(mender->varied, row);
            g_ptr_array_add(texts, g_strconcat(row->offer->parameter.name, "=",
                                               gtk_editable_get_text(row->range), NULL));
        }
    }
    if (texts->len == 0 || session_latest(mender->session) != session_good(mender->session)) {
        show_state(dialog, texts->len ? _("The project has errors. Mend those first.")
                                      : _("Tick at least one number."));
        return;
    }
    g_autoptr(GError) error = NULL;
    mender->job = tuning_job_start(mender->session, mender->title, (char *const *)texts->pdata,
                                   mender->seeds, &error);
    mender->poll = mender->job ? g_timeout_add(POLL_MILLISECONDS, poll_job, dialog) : 0;
    show_state(dialog, error ? error->message : _("Starting"));
}

static void search_or_stop(GtkWidget *dialog)
{
    Mender *mender = panel_of(dialog);
    bool stops = mender->poll != 0;
    stop(mender);
    if (stops) {
        show_state(dialog, _("Stopped."));
    } else {
        start(dialog);
    }
}

static void on_response(GtkWidget *dialog, const char *response)
{
    Mender *mender = panel_of(dialog);
    if (strcmp(response, "apply") == 0 && mender->job) {
        tuning_job_apply(mender->job, mender->session);
    }
    stop(mender);
}

/* ---- Opening --------------------------------------------------------------------------------- */

static void add_row(Mender *mender, const TuningOffer *offer)
{
    const Parameter *parameter = &offer->parameter;
    const char *ends = pool_printf(mender->pool, "%s..%s", number_text(parameter->least).text,
                                   number_text(parameter->most).text);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", offer->is_likely, "child",
                                    ui_label(offer->label, NULL), "hexpand", true, NULL);
    GtkWidget *range = g_object_new(GTK_TYPE_ENTRY, "text", ends, "width-chars", RANGE_CHARACTERS,
                                    "max-width-chars", RANGE_CHARACTERS, NULL);
    g_object_bind_property(check, "active", range, "sensitive", G_BINDING_SYNC_CREATE);
    ui_describe(check, pool_printf(mender->pool, _("Vary %s"), offer->label));
    ui_describe(range, pool_printf(mender->pool, _("Range of %s"), offer->label));
    const char *now = pool_printf(mender->pool, _("now %s"), number_text(parameter->start).text);
    GtkWidget *value = ui_label(now, "dim-label");
    gtk_label_set_ellipsize(GTK_LABEL(value), PANGO_ELLIPSIZE_NONE);
    gtk_box_append(GTK_BOX(mender->list), ui_row(8, check, value, range, NULL));
    OfferRow row = {offer, GTK_CHECK_BUTTON(check), GTK_EDITABLE(range)};
    g_ptr_array_add(mender->rows, pool_copy(mender->pool, &row, sizeof row));
}

static const Expectation *find_expectation(const Snapshot *snapshot, const Failure *failure)
{
    const Scenario *scenario =
        g_hash_table_lookup(snapshot->project->scenarios.by_id, failure->scenario);
    for (guint i = 0; scenario && scenario->expectations && i < scenario->expectations->len; i++) {
        const Expectation *expectation = scenario->expectations->pdata[i];
        if (strcmp(expectation->title, failure->title) == 0) {
            return expectation;
        }
    }
    return NULL;
}

static Mender *mender_new(const Failure *failure, const Expectation *expectation)
{
    Pool *pool = pool_new();
    Mender *mender = POOL_NEW(pool, Mender, 1);
    *mender = (Mender){g_object_ref(failure->session),
                       snapshot_ref(session_good(failure->session)),
                       pool,
                       expectation->title,
                       failure->seeds,
                       pool_list(pool),
                       pool_list(pool),
                       gtk_box_new(GTK_ORIENTATION_VERTICAL, 4),
                       ui_text_button(_("Search"), NULL),
                       .status = ui_paragraph(NULL, NULL)};
    const GArray *offers = tuning_offers(pool, mender->snapshot, expectation);
    for (guint i = 0; i < offers->len; i++) {
        add_row(mender, &g_array_index(offers, TuningOffer, i));
    }
    return mender;
}

static void open_dialog(GtkWidget *button)
{
    const Failure *failure = panel_of(button);
    const Expectation *expectation = find_expectation(session_good(failure->session), failure);
    if (!expectation) {
        session_notice(failure->session, "%s", _("That expectation has changed. Run again."));
        return;
    }
    Mender *mender = mender_new(failure, expectation);
    GtkWidget *dialog = GTK_WIDGET(dialog_new(
        button, failure->title,
        _("Tick the numbers that may change. The search changes as little as it can, and keeps "
          "what holds now in every scenario."),
        (const char *[]){"cancel", _("_Close"), "apply", _("_Apply"), NULL}));
    GtkWidget *scroller = ui_scroll(mender->list);
    g_object_set(scroller, "propagate-natural-height", true, "max-content-height", MOST_LIST_HEIGHT,
                 "width-request", LIST_WIDTH, "overlay-scrolling", false, NULL);
    gtk_widget_set_valign(mender->button, GTK_ALIGN_START);
    adw_message_dialog_set_extra_child(
        ADW_MESSAGE_DIALOG(dialog),
        ui_column(12, scroller, ui_row(12, mender->button, ui_grow(mender->status), NULL), NULL));
    adw_message_dialog_set_response_appearance(ADW_MESSAGE_DIALOG(dialog), "apply",
                                               ADW_RESPONSE_SUGGESTED);
    panel_attach(dialog, mender, mender_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
    g_signal_connect_swapped(dialog, "destroy", G_CALLBACK(stop), mender);
    ui_listen(mender->button, "clicked", G_CALLBACK(search_or_stop), dialog);
    show_state(dialog, mender->rows->len ? NULL : _("The project has no behaviour of its own."));
    gtk_window_set_focus(GTK_WINDOW(dialog), mender->button);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void failure_free(void *data)
{
    Failure *failure = data;
    g_free(failure->scenario);
    g_free(failure->title);
    g_free(failure);
}

GtkWidget *mend_button_new(MienSession *session, const char *scenario, const char *title,
                           uint32_t seeds)
{
    Failure failure = {session, g_strdup(scenario), g_strdup(title), seeds};
    g_autofree char *label = g_strdup_printf(_("Mend: %s"), title);
    GtkWidget *button = ui_describe(ui_text_button(_("Find numbers that mend it…"), NULL), label);
    g_object_set(button, "halign", GTK_ALIGN_START, "margin-start", 24, "margin-bottom", 4, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(open_dialog), NULL);
    return panel_attach(button, g_memdup2(&failure, sizeof failure), failure_free);
}
