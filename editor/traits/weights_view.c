/* Keeps three pickers that read as a sentence, such as "Myers-Briggs, is made of, Five factors". */
#include "editor/traits/weights_view.h"

#include "editor/traits/weight_grid.h"

#include <glib/gi18n.h>

struct _MienWeightsView {
    AdwBin parent_instance;
    MienSession *session;
    char *subject; /* the selection that was last followed */
    char *model;
    char *source; /* or null for whatever feeds the model now */
    GtkWidget *model_picker;
    GtkWidget *kind_picker;
    GtkWidget *source_picker;
    MienWeightGrid *grid;
    GtkWidget *stack;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienWeightsView, mien_weights_view, ADW_TYPE_BIN)

/* `first` is an extra choice before the models, or null. Returns the picked model, or null. */
static const Model *offer_models(GtkWidget *picker, const GPtrArray *models, const char *first,
                                 const char *wanted)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    const Model *picked = NULL;
    guint position = 0;
    if (first) {
        g_ptr_array_add(titles, (void *)first);
    }
    FOR_EACH (const Model, model, models) {
        if (g_strcmp0(model->named.id, wanted) == 0) {
            picked = model;
            position = titles->len;
        }
        g_ptr_array_add(titles, (void *)named_title(&model->named));
    }
    ui_update_picker(picker, titles, list_item(titles, position));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker), position); /* two may share a title */
    return picked;
}

static void follow_selection(MienWeightsView *self, const GPtrArray *models)
{
    const char *subject = session_selected(self->session, SLOT_SUBJECT).id;
    if (update_string(&self->subject, subject) && subject) {
        g_autofree char *model = g_strndup(subject, strcspn(subject, "."));
        if (update_string(&self->model, model)) {
            update_string(&self->source, NULL);
        }
    }
    FOR_EACH (const Model, model, models) {
        if (g_strcmp0(model->named.id, self->model) == 0) {
            return;
        }
    }
    const Model *densest = densest_model(session_project(self->session));
    update_string(&self->model, densest ? densest->named.id : NULL);
}

static void refresh(MienWeightsView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    const Project *project = session_project(self->session);
    g_autoptr(GPtrArray) models = project_models(project);
    follow_selection(self, models);
    self->syncing = true;
    const Model *model = offer_models(self->model_picker, models, NULL, self->model);
    const Model *source =
        offer_models(self->source_picker, models, _("what feeds it now"), self->source);
    self->syncing = false;
    bool sways = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind_picker)) == 1;
    WeightMatrix *matrix = matrix_new(project, model, sways ? INPUT_INFLUENCE : INPUT_LINK, source);
    bool is_empty = matrix->rows->len == 0 || matrix->columns->len == 0;
    weight_grid_show(self->grid, matrix);
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), is_empty ? "empty" : "grid");
}

static void on_picked(MienWeightsView *self)
{
    if (self->syncing) {
        return;
    }
    g_signal_emit_by_name(self->session, "flush");
    g_autoptr(GPtrArray) models = project_models(session_project(self->session));
    guint source_place = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->source_picker));
    const Named *model =
        list_item(models, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->model_picker)));
    const Named *source = source_place > 0 ? list_item(models, source_place - 1) : NULL;
    bool is_other = update_string(&self->model, model ? model->id : NULL);
    update_string(&self->source, source && !is_other ? source->id : NULL);
    refresh(self);
}

static void finalize(GObject *object)
{
    MienWeightsView *self = MIEN_WEIGHTS_VIEW(object);
    g_free(self->subject);
    g_free(self->model);
    g_free(self->source);
    G_OBJECT_CLASS(mien_weights_view_parent_class)->finalize(object);
}

static void mien_weights_view_class_init(MienWeightsViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_weights_view_init(MienWeightsView *self)
{
    self->model_picker = ui_picker_new(_("Weights of"));
    self->source_picker = ui_picker_new(_("Weights from"));
    self->kind_picker = ui_describe(
        gtk_drop_down_new_from_strings((const char *[]){_("is made of"), _("is swayed by"), NULL}),
        _("Kind of link"));
    GtkWidget *pickers[] = {self->model_picker, self->kind_picker, self->source_picker};
    for (size_t i = 0; i < G_N_ELEMENTS(pickers); i++) {
        ui_listen(pickers[i], "notify::selected", G_CALLBACK(on_picked), self);
    }
}

GtkWidget *weights_view_new(MienSession *session)
{
    MienWeightsView *self = g_object_new(mien_weights_view_get_type(), NULL);
    self->session = session;
    self->grid = weight_grid_new(session);
    self->stack = gtk_stack_new();
    GtkWidget *empty =
        g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No weights yet"), "description",
                     _("In the third list above, pick the model that should feed this one. Then "
                       "type in a cell."),
                     NULL);
    gtk_stack_add_named(GTK_STACK(self->stack), weight_grid_with_bars(self->grid), "grid");
    gtk_stack_add_named(GTK_STACK(self->stack), empty, "empty");
    GtkWidget *sentence =
        ui_row(6, self->model_picker, self->kind_picker, self->source_picker, NULL);
    adw_bin_set_child(ADW_BIN(self), ui_column(0, ui_pad(sentence, 12), self->stack, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self), "view");
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
