/* Keeps a row for each link or influence of a trait, as it is written or overridden. */
#include "editor/traits/inputs_panel.h"

#include "compiler/source/text.h"
#include "editor/traits/link_popovers.h"
#include "editor/widgets/completion.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

/* Inputs beyond this many are edited in the matrix. */
enum { MOST_ROWS = 30 };

typedef struct InputRow {
    MienInputsPanel *panel;
    char *from;
    char *shown; /* the weight that was last loaded or sent */
    GtkWidget *swatch;
    GtkWidget *name;
    GtkWidget *state;
    GtkWidget *weight;
    GtkWidget *revert;
    GtkWidget *remove;
} InputRow;

struct _MienInputsPanel {
    AdwBin parent_instance;
    MienSession *session;
    InputKind kind;
    char *trait;
    char *signature;
    GPtrArray *rows;
    GtkWidget *box;
    GtkWidget *more;
    GtkWidget *adder;
};

G_DEFINE_FINAL_TYPE(MienInputsPanel, mien_inputs_panel, ADW_TYPE_BIN)

static void commit(InputRow *row)
{
    MienInputsPanel *self = row->panel;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(row->weight)));
    if (update_string(&row->shown, text)) {
        Change change = input_weighing(self->kind, self->trait, row->from, trim(text));
        session_change(self->session, &change);
    }
}

static void commit_all(MienInputsPanel *self)
{
    /* A refused change refreshes the rows but does not rebuild them, so this loop is safe. */
    FOR_EACH (InputRow, row, self->rows) {
        commit(row);
    }
}

static void on_revert(InputRow *row)
{
    session_change(
        row->panel->session,
        &(Change){CHANGE_REVERT, {ELEMENT_TRAIT, .id = row->panel->trait}, .other = row->from});
}

static void on_remove(InputRow *row)
{
    Change change = input_removal(row->panel->kind, row->panel->trait, row->from);
    session_change(row->panel->session, &change);
}

static void on_add(MienInputsPanel *self)
{
    g_autofree char *from = g_strdup(completion_text(self->adder));
    if (*trim(from)) {
        Change change = input_weighing(self->kind, self->trait, trim(from), NULL);
        GtkAllocation at;
        gtk_widget_get_allocation(self->adder, &at);
        completion_set_text(self->adder, "");
        link_change(GTK_WIDGET(self), at, self->session, &change);
    }
}

static GtkWidget *small_button(const char *icon, const char *label, InputRow *row,
                               GCallback callback)
{
    GtkWidget *button = ui_icon_button(icon, label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    g_signal_connect_swapped(button, "clicked", callback, row);
    return button;
}

static void row_free(void *data)
{
    InputRow *row = data;
    g_free(row->from);
    g_free(row->shown);
    g_free(row);
}

static void add_row(MienInputsPanel *self, const char *from)
{
    bool is_link = self->kind == INPUT_LINK;
    g_autofree char *weight =
        g_strdup_printf(is_link ? _("Weight of %s") : _("Influence of %s"), from);
    g_autofree char *revert = g_strdup_printf(_("Revert the link to %s"), from);
    g_autofree char *remove = g_strdup_printf(
        is_link ? _("Remove the link to %s") : _("Remove the influence of %s"), from);
    InputRow *row = g_new(InputRow, 1);
    *row = (InputRow){
        self,
        g_strdup(from),
        g_strdup(""),
        swatch_new(),
        ui_grow(ui_label(NULL, NULL)),
        ui_label(NULL, "small"),
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "xalign", 1.0, NULL),
        small_button("edit-undo-symbolic", revert, row, G_CALLBACK(on_revert)),
        small_button("window-close-symbolic", remove, row, G_CALLBACK(on_remove))};
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit), row);
    g_signal_connect_swapped(row->weight, "activate", G_CALLBACK(commit), row);
    gtk_widget_add_controller(ui_describe(row->weight, weight), focus);
    g_object_set(row->name, "max-width-chars", 8, "tooltip-text", from, NULL);
    GtkWidget *line =
        ui_row(6, row->swatch, row->name, row->state, row->revert, row->weight, row->remove, NULL);
    g_object_set_data_full(G_OBJECT(line), "row", row, row_free);
    gtk_box_append(GTK_BOX(self->box), line);
    g_ptr_array_add(self->rows, row);
}

static void load_row(InputRow *row, const Trait *trait, const Input *input)
{
    bool is_removed = input->node->element == ELEMENT_UNLINK;
    NumberText weight = input_weight_text(input);
    if (strcmp(gtk_editable_get_text(GTK_EDITABLE(row->weight)), row->shown) == 0 &&
        update_string(&row->shown, weight.text)) {
        gtk_editable_set_text(GTK_EDITABLE(row->weight), weight.text);
    }
    const char *source = node_text(input->node, FIELD_SOURCE, NULL);
    g_autofree char *meaning = input->from ? input_meaning(trait, input) : NULL;
    g_autofree char *tip = meaning ? g_strjoin("\n", meaning, source, NULL) : NULL;
    const char *fault = is_removed ? _("removed") : _("broken");
    swatch_set(row->swatch, model_series(input->from ? input->from->model : trait->model));
    ui_set_text(row->name, input->from ? trait_title(input->from) : input->from_id);
    ui_set_text(row->state, input->from ? NULL : fault);
    gtk_widget_set_tooltip_text(row->weight, tip);
    gtk_widget_set_visible(row->revert, input->is_override && input->kind == INPUT_LINK);
    gtk_widget_set_visible(row->weight, !is_removed);
    gtk_widget_set_visible(row->remove, !is_removed);
}

static void refresh(MienInputsPanel *self)
{
    const Project *project = session_project(self->session);
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    const Trait *trait =
        subject.element == ELEMENT_TRAIT ? (const Trait *)address_named(project, subject) : NULL;
    g_autoptr(GArray) all = trait ? written_inputs(project, trait, self->kind)
                                  : g_array_new(false, false, sizeof(Input));
    guint shown = MIN(all->len, MOST_ROWS);
    /* The signature leaves out the trait's own id, so that a rename does not rebuild the row that
     * has the cursor. */
    g_autoptr(GString) signature = g_string_new(NULL);
    for (guint i = 0; i < shown; i++) {
        g_string_append_printf(signature, " %s", g_array_index(all, Input, i).from_id);
    }
    if (update_string(&self->signature, signature->str)) {
        g_ptr_array_set_size(self->rows, 0);
        ui_clear(self->box);
        for (guint i = 0; i < shown; i++) {
            add_row(self, g_array_index(all, Input, i).from_id);
        }
    }
    update_string(&self->trait, subject.id);
    for (guint i = 0; trait && i < shown; i++) {
        load_row(self->rows->pdata[i], trait, &g_array_index(all, Input, i));
    }
    guint rest = all->len - shown;
    g_autofree char *more = g_strdup_printf(
        ngettext("and %u more, under Weights", "and %u more, under Weights", rest), rest);
    ui_set_text(self->more, rest ? more : NULL);
    completion_set_scope(self->adder, trait ? trait->model->named.id : NULL);
}

static void finalize(GObject *object)
{
    MienInputsPanel *self = MIEN_INPUTS_PANEL(object);
    g_ptr_array_unref(self->rows);
    g_free(self->trait);
    g_free(self->signature);
    G_OBJECT_CLASS(mien_inputs_panel_parent_class)->finalize(object);
}

static void mien_inputs_panel_class_init(MienInputsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_inputs_panel_init(MienInputsPanel *self)
{
    self->rows = g_ptr_array_new();
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->more = ui_label(NULL, "dim-label");
}

GtkWidget *inputs_panel_new(MienSession *session, InputKind kind)
{
    MienInputsPanel *self = g_object_new(mien_inputs_panel_get_type(), NULL);
    bool is_link = kind == INPUT_LINK;
    self->session = session;
    self->kind = kind;
    self->adder =
        completion_new(session, VALUE_TRAIT, is_link ? _("Add a part") : _("Add an influence"));
    gtk_entry_set_placeholder_text(GTK_ENTRY(completion_entry(self->adder)),
                                   is_link ? _("Add a part\u2026") : _("Add an influence\u2026"));
    adw_bin_set_child(ADW_BIN(self), ui_column(4, self->box, self->more, self->adder, NULL));
    ui_listen(completion_entry(self->adder), "activate", G_CALLBACK(on_add), self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    ui_listen(session, "flush", G_CALLBACK(commit_all), self);
    return GTK_WIDGET(self);
}
