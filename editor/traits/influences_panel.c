/* Keeps a row for each trait that sways the selected one. */
#include "editor/traits/influences_panel.h"

#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "editor/widgets/completion.h"

/* A whole share of another trait would swamp most, so a new influence starts gently. */
#define FIRST_WEIGHT "0.2"

typedef struct InfluenceRow {
    MienInfluencesPanel *panel;
    char *from;
    char *shown;
    GtkWidget *weight;
} InfluenceRow;

struct _MienInfluencesPanel {
    AdwBin parent_instance;
    MienSession *session;
    char *trait;
    char *signature;
    GPtrArray *rows;
    GtkWidget *box;
    GtkWidget *adder;
};

G_DEFINE_FINAL_TYPE(MienInfluencesPanel, mien_influences_panel, ADW_TYPE_BIN)

static void request(MienInfluencesPanel *self, const char *from, const char *weight)
{
    session_change(self->session, &(Change){CHANGE_INFLUENCE,
                                            {ELEMENT_TRAIT, .id = self->trait},
                                            .other = from,
                                            .text = weight});
}

static void commit(InfluenceRow *row)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(row->weight)));
    if (update_string(&row->shown, text)) {
        request(row->panel, row->from, trim(text));
    }
}

static void commit_all(MienInfluencesPanel *self)
{
    FOR_EACH (InfluenceRow, row, self->rows) {
        commit(row);
    }
}

static void on_remove(InfluenceRow *row)
{
    request(row->panel, row->from, "0");
}

static void on_add(MienInfluencesPanel *self)
{
    g_autofree char *from = g_strdup(completion_text(self->adder));
    if (*trim(from)) {
        completion_set_text(self->adder, "");
        request(self, trim(from), FIRST_WEIGHT);
    }
}

static void row_free(void *data)
{
    InfluenceRow *row = data;
    g_free(row->from);
    g_free(row->shown);
    g_free(row);
}

static void add_row(MienInfluencesPanel *self, const char *from)
{
    g_autofree char *weight_label = g_strconcat("Influence of ", from, NULL);
    g_autofree char *remove_label = g_strconcat("Remove the influence of ", from, NULL);
    InfluenceRow *row = g_new(InfluenceRow, 1);
    *row = (InfluenceRow){
        self, g_strdup(from), g_strdup(""),
        ui_describe(g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 5, NULL),
                    weight_label)};
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit), row);
    g_signal_connect_swapped(row->weight, "activate", G_CALLBACK(commit), row);
    gtk_widget_add_controller(row->weight, focus);
    GtkWidget *remove = ui_icon_button("window-close-symbolic", remove_label, NULL);
    gtk_widget_add_css_class(remove, "tiny");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), row);
    GtkWidget *name = ui_grow(ui_label(from, NULL));
    g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 8, "tooltip-text",
                 from, NULL);
    GtkWidget *line = ui_row(4, name, row->weight, remove, NULL);
    g_object_set_data_full(G_OBJECT(line), "row", row, row_free);
    gtk_box_append(GTK_BOX(self->box), line);
    g_ptr_array_add(self->rows, row);
}

/* Several overrides may each add an influence from one trait, and its row shows their sum. */
static GArray *sum_by_source(const Trait *trait)
{
    GArray *sums = g_array_new(false, false, sizeof(Influence));
    for (uint32_t i = 0; trait && i < trait->influence_count; i++) {
        if (i > 0 && trait->influences[i].from == trait->influences[i - 1].from) {
            g_array_index(sums, Influence, sums->len - 1).weight += trait->influences[i].weight;
        } else {
            g_array_append_val(sums, trait->influences[i]);
        }
    }
    return sums;
}

static void load_row(InfluenceRow *row, const Influence *influence)
{
    NumberText weight = number_text(influence->weight);
    if (strcmp(gtk_editable_get_text(GTK_EDITABLE(row->weight)), row->shown) == 0 &&
        update_string(&row->shown, weight.text)) {
        gtk_editable_set_text(GTK_EDITABLE(row->weight), weight.text);
    }
    gtk_widget_set_tooltip_text(row->weight, node_text(influence->node, FIELD_SOURCE, NULL));
}

static void refresh(MienInfluencesPanel *self)
{
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    const Trait *trait = subject.element == ELEMENT_TRAIT
                             ? (const Trait *)address_named(session_project(self->session), subject)
                             : NULL;
    g_autoptr(GArray) sums = sum_by_source(trait);
    g_autoptr(GString) signature = g_string_new(NULL);
    for (guint i = 0; i < sums->len; i++) {
        g_string_append_printf(signature, " %s", g_array_index(sums, Influence, i).from->named.id);
    }
    if (update_string(&self->signature, signature->str)) {
        g_ptr_array_set_size(self->rows, 0);
        ui_clear(self->box);
        for (guint i = 0; i < sums->len; i++) {
            add_row(self, g_array_index(sums, Influence, i).from->named.id);
        }
    }
    update_string(&self->trait, subject.id);
    for (guint i = 0; i < sums->len; i++) {
        load_row(self->rows->pdata[i], &g_array_index(sums, Influence, i));
    }
    completion_set_scope(self->adder, trait ? trait->model->named.id : NULL);
}

static void finalize(GObject *object)
{
    MienInfluencesPanel *self = MIEN_INFLUENCES_PANEL(object);
    g_ptr_array_unref(self->rows);
    g_free(self->trait);
    g_free(self->signature);
    G_OBJECT_CLASS(mien_influences_panel_parent_class)->finalize(object);
}

static void mien_influences_panel_class_init(MienInfluencesPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_influences_panel_init(MienInfluencesPanel *self)
{
    self->rows = g_ptr_array_new();
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
}

GtkWidget *influences_panel_new(MienSession *session)
{
    MienInfluencesPanel *self = g_object_new(mien_influences_panel_get_type(), NULL);
    self->session = session;
    self->adder = completion_new(session, VALUE_TRAIT, "Add an influence");
    gtk_entry_set_placeholder_text(GTK_ENTRY(completion_entry(self->adder)),
                                   "Add an influence\u2026");
    adw_bin_set_child(ADW_BIN(self), ui_column(4, self->box, self->adder, NULL));
    ui_listen(completion_entry(self->adder), "activate", G_CALLBACK(on_add), self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    ui_listen(session, "flush", G_CALLBACK(commit_all), self);
    return GTK_WIDGET(self);
}
