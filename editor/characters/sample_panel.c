/* Samples a population on a worker thread, one request at a time, and shows the result. */
#include "editor/characters/sample_panel.h"

#include "editor/widgets/charts.h"

#include <glib/gi18n.h>

enum { ACROSS = 2 };

typedef struct Request {
    Snapshot *snapshot;
    char *population;
    char *model;
    uint64_t seed;
} Request;

struct _MienSamplePanel {
    AdwBin parent_instance;
    MienSession *session; /* null once disposed */
    GtkWidget *picker;
    GtkWidget *shares;
    GtkWidget *charts[MOST_HISTOGRAMS];
    Sample *sample;
    uint64_t seed;
    bool is_sampling;
    bool stale;
};

G_DEFINE_FINAL_TYPE(MienSamplePanel, mien_sample_panel, ADW_TYPE_BIN)

static void start_sampling(MienSamplePanel *self);

static void request_free(void *data)
{
    Request *request = data;
    snapshot_unref(request->snapshot);
    g_free(request->population);
    g_free(request->model);
    g_free(request);
}

static void sample_on_worker(GTask *task, G_GNUC_UNUSED void *source, void *data,
                             G_GNUC_UNUSED GCancellable *cancellable)
{
    const Request *request = data;
    g_task_return_pointer(
        task, sample_new(request->snapshot, request->population, request->model, request->seed),
        (GDestroyNotify)sample_free);
}

static void show_sample(MienSamplePanel *self, Sample *sample)
{
    g_clear_pointer(&self->sample, sample_free);
    self->sample = sample;
    g_autoptr(GString) shares = g_string_new(NULL);
    for (guint i = 0; sample && i < sample->shares->len; i++) {
        g_string_append_printf(shares, "%s%s", i ? "\n" : "",
                               (const char *)sample->shares->pdata[i]);
    }
    ui_set_text(self->shares, shares->str);
    for (guint i = 0; i < MOST_HISTOGRAMS; i++) {
        const Histogram *histogram = sample && i < sample->histograms->len
                                         ? &g_array_index(sample->histograms, Histogram, i)
                                         : NULL;
        g_autofree char *label =
            histogram ? g_strdup_printf(_("%s: mean %s, spread %s"), histogram->title,
                                        value_text(histogram->mean).text,
                                        value_text(histogram->deviation).text)
                      : NULL;
        gtk_widget_set_visible(ui_describe(self->charts[i], label ? label : _("Histogram")),
                               histogram != NULL);
        gtk_widget_queue_draw(self->charts[i]);
    }
}

static void on_sampled(GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    MienSamplePanel *self = MIEN_SAMPLE_PANEL(object);
    self->is_sampling = false;
    if (self->session && self->stale) {
        start_sampling(self);
    } else if (self->session) {
        show_sample(self, g_task_propagate_pointer(G_TASK(result), NULL));
    }
}

static void start_sampling(MienSamplePanel *self)
{
    const char *population = session_selected(self->session, SLOT_POPULATION).id;
    Snapshot *good = session_good(self->session);
    self->stale = self->is_sampling;
    if (self->is_sampling) {
        return;
    }
    if (!population || !good || !ui_picked(self->picker)) {
        show_sample(self, NULL);
        return;
    }
    Request request = {snapshot_ref(good), g_strdup(population), g_strdup(ui_picked(self->picker)),
                       self->seed};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_sampled, NULL);
    self->is_sampling = true;
    g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
    g_task_run_in_thread(task, sample_on_worker);
}

static void refresh(MienSamplePanel *self)
{
    g_autoptr(GPtrArray) models =
        models_of_scope(session_project(self->session), MIEN_OF_CHARACTERS);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    FOR_EACH (const Named, model, models) {
        g_ptr_array_add(ids, (void *)model->id);
    }
    g_autofree char *picked = g_strdup(ui_picked(self->picker));
    if (session_selected(self->session, SLOT_POPULATION).id) {
        ui_update_picker(self->picker, ids, picked);
        start_sampling(self);
    }
}

static void on_again(MienSamplePanel *self)
{
    self->seed++;
    start_sampling(self);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                       G_GNUC_UNUSED int height, void *index)
{
    const MienSamplePanel *self =
        MIEN_SAMPLE_PANEL(gtk_widget_get_ancestor(GTK_WIDGET(area), mien_sample_panel_get_type()));
    const Histogram *histogram =
        &g_array_index(self->sample->histograms, Histogram, GPOINTER_TO_UINT(index));
    draw_histogram(GTK_WIDGET(area), cr, histogram, model_colour(histogram->trait->model));
}

static void dispose(GObject *object)
{
    MIEN_SAMPLE_PANEL(object)->session = NULL;
    g_clear_pointer(&MIEN_SAMPLE_PANEL(object)->sample, sample_free);
    G_OBJECT_CLASS(mien_sample_panel_parent_class)->dispose(object);
}

static void mien_sample_panel_class_init(MienSamplePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void mien_sample_panel_init(MienSamplePanel *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 14, "column-spacing", 20,
                                 "column-homogeneous", true, NULL);
    for (int i = 0; i < MOST_HISTOGRAMS; i++) {
        self->charts[i] =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 110, "content-width", 110,
                         "hexpand", true, "visible", false, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->charts[i]), draw_chart,
                                       GINT_TO_POINTER(i), NULL);
        gtk_grid_attach(grid, self->charts[i], i % ACROSS, i / ACROSS, 1, 1);
    }
    GtkWidget *again = ui_text_button(_("Draw again"), NULL);
    g_autofree char *heading = g_strdup_printf(_("A draw of %d"), SAMPLE_SIZE);
    self->picker = ui_picker_new(_("Model in the histograms"));
    self->shares = ui_paragraph(NULL, NULL);
    ui_listen(again, "clicked", G_CALLBACK(on_again), self);
    ui_listen(self->picker, "notify::selected", G_CALLBACK(start_sampling), self);
    GtkWidget *bar =
        ui_pad(ui_row(6, ui_grow(ui_label(heading, "heading")), self->picker, again, NULL), 8);
    GtkWidget *charts = ui_scroll(ui_pad(ui_column(14, self->shares, grid, NULL), 12));
    gtk_widget_add_css_class(charts, "view");
    adw_bin_set_child(
        ADW_BIN(self),
        ui_column(0, bar, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), charts, NULL));
}

GtkWidget *sample_panel_new(MienSession *session)
{
    MienSamplePanel *self = g_object_new(mien_sample_panel_get_type(), NULL);
    self->session = session;
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
