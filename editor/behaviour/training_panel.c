/* The controls, messages and learning curve of a policy's training. */
#include "editor/behaviour/training_panel.h"

#include "editor/model/play/trainer.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_STEPS 1e12
#define MOST_SEED 1e15

G_DECLARE_FINAL_TYPE(MienTrainingPanel, mien_training_panel, MIEN, TRAINING_PANEL, AdwBin)

struct _MienTrainingPanel {
    AdwBin parent_instance;
    MienSession *session;
    MienTrainer *trainer;
    GtkWidget *weights;
    GtkWidget *steps;
    GtkWidget *seed;
    GtkWidget *start;
    GtkWidget *stop;
    GtkWidget *bar;
    GtkWidget *plot;
    GtkWidget *statistics;
    GtkWidget *message;
    char *defaults; /* the policy and step count last put in the steps field */
    bool is_as_started;
};

G_DEFINE_FINAL_TYPE(MienTrainingPanel, mien_training_panel, ADW_TYPE_BIN)

static const Policy *selected_policy(const MienTrainingPanel *self)
{
    const Project *project = session_project(self->session);
    const Node *node = address_node(project, session_selected(self->session, SLOT_BEHAVIOUR));
    return node && node->element == ELEMENT_POLICY
               ? g_hash_table_lookup(project->policies.by_id, node_text(node, FIELD_ID, ""))
               : NULL;
}

/* ---- The learning curve --------------------------------------------------------------------- */

typedef struct Frame {
    double left, top, width, height;
    double steps, least, most;
} Frame;

static void line_to_reward(cairo_t *cr, const Frame *frame, const Round *round, double deviations)
{
    double reward = round->reward + deviations * round->deviation;
    cairo_line_to(cr, frame->left + frame->width * fmin((double)round->steps / frame->steps, 1),
                  frame->top +
                      frame->height * (frame->most - reward) / (frame->most - frame->least));
}

static void paint_curve(cairo_t *cr, const Frame *frame, const GArray *curve)
{
    for (guint i = 0; i < curve->len; i++) {
        line_to_reward(cr, frame, &g_array_index(curve, Round, i), 1);
    }
    for (guint i = curve->len; i-- > 0;) {
        line_to_reward(cr, frame, &g_array_index(curve, Round, i), -1);
    }
    paint_with(cr, faded(ink(INK_ACCENT), 0.15));
    cairo_fill(cr);
    for (guint i = 0; i < curve->len; i++) {
        line_to_reward(cr, frame, &g_array_index(curve, Round, i), 0);
    }
    paint_with(cr, ink(INK_ACCENT));
    cairo_set_line_width(cr, 1.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *trainer)
{
    GtkWidget *widget = GTK_WIDGET(area);
    const TrainerStatus *status = trainer_status(trainer);
    Frame frame = {44, 24, width - 46, height - 44, (double)status->wanted, INFINITY, -INFINITY};
    for (guint i = 0; i < status->curve->len; i++) {
        const Round *round = &g_array_index(status->curve, Round, i);
        frame.least = fmin(frame.least, round->reward - round->deviation);
        frame.most = fmax(frame.most, round->reward + round->deviation);
    }
    double bottom = frame.top + frame.height;
    TextStyle style = {11, false, 1, .colour = ink(INK_DIM)};
    paint_with(cr, ink(INK_FAINT));
    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, frame.left - 0.5, frame.top - 0.5, frame.width + 1, frame.height + 1);
    cairo_stroke(cr);
    if (frame.least <= frame.most) {
        frame.most = fmax(frame.most, frame.least + 0.01);
        paint_curve(cr, &frame, status->curve);
        paint_text(widget, cr, value_text(frame.most).text, frame.left - 5, frame.top + 5, style);
        paint_text(widget, cr, value_text(frame.least).text, frame.left - 5, bottom - 5, style);
    }
    g_autofree char *steps =
        g_strdup_printf(_("%s steps"), number_rounded((double)status->wanted, 0).text);
    paint_text(widget, cr, steps, width - 1, bottom + 11, style);
    style.anchor = 0;
    paint_text(widget, cr, "0", frame.left, bottom + 11, style);
    paint_text(widget, cr, _("Reward in an episode, \u00b1 one deviation"), frame.left, 11, style);
}

/* ---- Messages -------------------------------------------------------------------------------- */

static char *weights_text(const Policy *policy)
{
    if (!policy->weights_node) {
        return g_strdup(_("It has no weights yet."));
    }
    g_autofree char *name = g_filename_display_basename(policy->weights_node->source->path);
    return g_strdup_printf(policy->weights ? _("Its weights are in %s.")
                                           : _("The weights in %s do not fit it. Train it again."),
                           name);
}

static char *statistics_text(const TrainerStatus *status)
{
    if (status->curve->len == 0) {
        return NULL;
    }
    const Round *first = &g_array_index(status->curve, Round, 0);
    const Round *now = &status->lately;
    return g_strdup_printf(_("Untrained, and lately:\nReward %s \u2192 %s\nSeconds %s \u2192 %s\n"
                             "Finished %.0f%% \u2192 %.0f%%"),
                           value_text(first->reward).text, value_text(now->reward).text,
                           value_text(first->seconds).text, value_text(now->seconds).text,
                           100 * first->finished, 100 * now->finished);
}

static char *message_text(const TrainerStatus *status, bool is_its_own)
{
    bool is_running = status->state == TRAINER_RUNNING;
    if (!is_its_own) {
        return is_running ? g_strdup_printf(_("%s is being trained."), status->policy) : NULL;
    }
    if (status->state == TRAINER_STOPPED) {
        return g_strdup(
            _("Stopped. It goes on from here if the project, steps and seed stay the same."));
    }
    return is_running && status->resumed > 0
               ? g_strdup_printf(_("Resumed after %s steps."),
                                 number_rounded((double)status->resumed, 0).text)
               : g_strdup(status->message);
}

static void show_defaults(MienTrainingPanel *self, const Policy *policy)
{
    double steps = node_number(policy->named.node, FIELD_TRAINING_STEPS);
    g_autofree char *defaults = g_strdup_printf("%s %.0f", policy->named.id, steps);
    if (update_string(&self->defaults, defaults)) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->steps), steps);
    }
}

static void refresh(MienTrainingPanel *self)
{
    const Policy *policy = selected_policy(self);
    gtk_widget_set_visible(GTK_WIDGET(self), policy != NULL);
    if (!policy) {
        return;
    }
    show_defaults(self, policy);
    const TrainerStatus *status = trainer_status(self->trainer);
    bool is_running = status->state == TRAINER_RUNNING;
    bool is_its_own = g_strcmp0(status->policy, policy->named.id) == 0;
    bool resumes = is_its_own && status->state == TRAINER_STOPPED && self->is_as_started;
    bool has_plot = is_its_own && (is_running || status->curve->len > 0);
    g_autofree char *weights = weights_text(policy);
    g_autofree char *statistics = is_its_own ? statistics_text(status) : NULL;
    g_autofree char *message = message_text(status, is_its_own);
    g_autofree char *done =
        g_strdup_printf(_("%s steps"), number_rounded((double)status->lately.steps, 0).text);
    ui_set_text(self->weights, weights);
    ui_set_text(self->statistics, statistics);
    ui_set_text(self->message, message);
    ui_set_class(self->message, "error", is_its_own && status->state == TRAINER_FAILED);
    gtk_button_set_label(GTK_BUTTON(self->start), resumes ? _("Resume") : _("Train"));
    gtk_widget_set_sensitive(self->start, !is_running);
    gtk_widget_set_sensitive(self->steps, !is_running);
    gtk_widget_set_sensitive(self->seed, !is_running);
    gtk_widget_set_sensitive(self->stop, is_running);
    g_object_set(self->bar, "visible", has_plot, "text", done, "fraction",
                 fmin((double)status->lately.steps / fmax((double)status->wanted, 1), 1), NULL);
    gtk_widget_set_visible(self->plot, has_plot);
    gtk_widget_queue_draw(self->plot);
}

/* ---- Controls -------------------------------------------------------------------------------- */

static uint64_t whole_in(GtkWidget *spin)
{
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    return (uint64_t)gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
}

static void on_start(MienTrainingPanel *self)
{
    TrainingOptions options = {whole_in(self->steps), .seed = whole_in(self->seed)};
    const Policy *policy = selected_policy(self);
    if (policy) {
        self->is_as_started = true;
        trainer_start(self->trainer, policy->named.id, options);
    }
}

static void on_option_changed(MienTrainingPanel *self)
{
    self->is_as_started = false;
    gtk_button_set_label(GTK_BUTTON(self->start), _("Train"));
}

static GtkWidget *make_spin(MienTrainingPanel *self, const char *label, double least, double most,
                            double step)
{
    GtkWidget *spin =
        ui_describe(ui_grow(gtk_spin_button_new_with_range(least, most, step)), label);
    g_object_set(spin, "value", 1.0, "width-chars", 10, "max-width-chars", 10, NULL);
    ui_listen(spin, "value-changed", G_CALLBACK(on_option_changed), self);
    return spin;
}

static void dispose(GObject *object)
{
    MienTrainingPanel *self = MIEN_TRAINING_PANEL(object);
    G_OBJECT_CLASS(mien_training_panel_parent_class)->dispose(object);
    if (self->trainer) {
        trainer_stop(self->trainer);
    }
    g_clear_object(&self->trainer);
    g_clear_pointer(&self->defaults, g_free);
}

static void mien_training_panel_class_init(MienTrainingPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void mien_training_panel_init(MienTrainingPanel *self)
{
    self->weights = ui_paragraph(NULL, "dim-label");
    self->steps = make_spin(self, _("Steps to train for"), 1, MOST_STEPS, 10000);
    self->seed = make_spin(self, _("Seed of the training"), 0, MOST_SEED, 1);
    self->start = ui_describe(ui_grow(gtk_button_new_with_label(_("Train"))), _("Start training"));
    self->stop = ui_describe(ui_grow(gtk_button_new_with_label(_("Stop"))), _("Stop training"));
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", true, NULL);
    self->plot = ui_describe(g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 220, NULL),
                             _("Learning curve"));
    self->statistics = ui_paragraph(NULL, "numeric");
    self->message = ui_paragraph(NULL, NULL);
    gtk_widget_add_css_class(self->start, "suggested-action");
    ui_listen(self->start, "clicked", G_CALLBACK(on_start), self);
    GtkWidget *column = ui_column(8, ui_label(_("Training"), "heading"), self->weights,
                                  ui_row(6, ui_label(_("Steps"), "form-label"), self->steps, NULL),
                                  ui_row(6, ui_label(_("Seed"), "form-label"), self->seed, NULL),
                                  ui_row(6, self->start, self->stop, NULL), self->message,
                                  self->bar, self->plot, self->statistics, NULL);
    g_object_set(self, "child", column, "margin-bottom", 16, "visible", false, NULL);
}

GtkWidget *training_panel_new(MienSession *session)
{
    MienTrainingPanel *self = g_object_new(mien_training_panel_get_type(), NULL);
    self->session = session;
    self->trainer = trainer_new(session);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->plot), draw_plot, self->trainer, NULL);
    ui_listen(self->stop, "clicked", G_CALLBACK(trainer_stop), self->trainer);
    ui_listen(self->trainer, "changed", G_CALLBACK(refresh), self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
