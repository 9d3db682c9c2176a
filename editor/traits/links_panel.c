/* Keeps a row for each link of a trait, as it is written or overridden. */
#include "editor/traits/links_panel.h"

#include "compiler/source/text.h"
#include "editor/widgets/completion.h"
#include "editor/widgets/paint.h"

/* Links beyond this many can be edited only on the graph. */
enum { MOST_ROWS = 30 };

/* A link as it is written. It may name no trait, or an override may have removed it. */
typedef struct Written {
    const Node *node;
    const char *to;
    const Link *link; /* null if it is not in force */
} Written;

typedef struct LinkRow {
    MienLinksPanel *panel;
    char *to;
    char *shown;
    GtkWidget *weight;
    GtkWidget *share;
    GtkWidget *revert;
    GtkWidget *remove;
} LinkRow;

struct _MienLinksPanel {
    AdwBin parent_instance;
    MienSession *session;
    char *trait;
    char *signature;
    GPtrArray *rows;
    GtkWidget *box;
    GtkWidget *more;
    GtkWidget *adder;
};

G_DEFINE_FINAL_TYPE(MienLinksPanel, mien_links_panel, ADW_TYPE_BIN)

static void request(MienLinksPanel *self, ChangeKind kind, const char *to, const char *text)
{
    session_change(self->session,
                   &(Change){kind, {ELEMENT_TRAIT, .id = self->trait}, .other = to, .text = text});
}

static void commit(LinkRow *row)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(row->weight)));
    if (update_string(&row->shown, text)) {
        request(row->panel, CHANGE_LINK, row->to, trim(text));
    }
}

static void commit_all(MienLinksPanel *self)
{
    /* A refused change refreshes the rows but does not rebuild them, so this loop is safe. */
    FOR_EACH (LinkRow, row, self->rows) {
        commit(row);
    }
}

static void on_revert(LinkRow *row)
{
    request(row->panel, CHANGE_REVERT, row->to, NULL);
}

static void on_remove(LinkRow *row)
{
    request(row->panel, CHANGE_UNLINK, row->to, NULL);
}

static void on_add(MienLinksPanel *self)
{
    g_autofree char *to = g_strdup(completion_text(self->adder));
    if (*trim(to)) {
        completion_set_text(self->adder, "");
        request(self, CHANGE_LINK, trim(to), NULL);
    }
}

static void note_written(const Project *project, const Trait *trait, const Node *node, GArray *all,
                         GHashTable *places)
{
    const char *text = node_text(node, FIELD_LINK_TO, "");
    const Trait *to = find_trait(project, trait->model, text);
    Written written = {node, to ? to->named.id : text, NULL};
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, written.to));
    for (uint32_t i = 0; i < trait->link_count && (place ? place : all->len) <= MOST_ROWS; i++) {
        written.link = trait->links[i].node == node ? &trait->links[i] : written.link;
    }
    if (place) {
        g_array_index(all, Written, place - 1) = written;
    } else {
        g_array_append_val(all, written);
        g_hash_table_insert(places, (void *)written.to, GUINT_TO_POINTER(all->len));
    }
}

static GArray *list_written(const Project *project, const Trait *trait)
{
    GArray *all = g_array_new(false, false, sizeof(Written));
    g_autoptr(GHashTable) places = id_table_new();
    for (Node *node = trait ? trait->named.node->first_child : NULL; node; node = node->next) {
        if (node->element == ELEMENT_LINK) {
            note_written(project, trait, node, all, places);
        }
    }
    for (guint i = 0; trait && trait->link_changes && i < trait->link_changes->len; i++) {
        note_written(project, trait, trait->link_changes->pdata[i], all, places);
    }
    return all;
}

static GtkWidget *small_button(const char *icon, const char *verb, LinkRow *row, GCallback callback)
{
    g_autofree char *label = g_strconcat(verb, " the link to ", row->to, NULL);
    GtkWidget *button = ui_icon_button(icon, label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    g_signal_connect_swapped(button, "clicked", callback, row);
    return button;
}

static void row_free(void *data)
{
    LinkRow *row = data;
    g_free(row->to);
    g_free(row->shown);
    g_free(row);
}

static void add_row(MienLinksPanel *self, const char *to)
{
    LinkRow *row = g_new0(LinkRow, 1);
    g_autofree char *label = g_strconcat("Weight of ", to, NULL);
    *row = (LinkRow){self, g_strdup(to), g_strdup(""), .share = gtk_label_new(NULL)};
    gtk_widget_add_css_class(row->share, "dim-label");
    row->weight = ui_describe(
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 5, NULL), label);
    row->revert = small_button("edit-undo-symbolic", "Revert", row, G_CALLBACK(on_revert));
    row->remove = small_button("window-close-symbolic", "Remove", row, G_CALLBACK(on_remove));
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit), row);
    g_signal_connect_swapped(row->weight, "activate", G_CALLBACK(commit), row);
    gtk_widget_add_controller(row->weight, focus);
    GtkWidget *name = ui_grow(ui_label(to, NULL));
    g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 8, "tooltip-text", to,
                 NULL);
    GtkWidget *line = ui_row(4, name, row->revert, row->share, row->weight, row->remove, NULL);
    g_object_set_data_full(G_OBJECT(line), "row", row, row_free);
    gtk_box_append(GTK_BOX(self->box), line);
    g_ptr_array_add(self->rows, row);
}

static void load_row(LinkRow *row, const Trait *trait, const Written *written)
{
    bool is_removed = written->node->element == ELEMENT_UNLINK;
    const char *weight = is_removed ? "" : node_text(written->node, FIELD_LINK_WEIGHT, "1");
    if (strcmp(gtk_editable_get_text(GTK_EDITABLE(row->weight)), row->shown) == 0 &&
        update_string(&row->shown, weight)) {
        gtk_editable_set_text(GTK_EDITABLE(row->weight), weight);
    }
    g_autofree char *share =
        written->link
            ? g_strconcat(number_rounded(link_share(trait, written->link) * 100, 0).text, "%", NULL)
            : g_strdup(is_removed ? "removed" : "broken");
    gtk_label_set_text(GTK_LABEL(row->share), share);
    gtk_widget_set_tooltip_text(row->weight, node_text(written->node, FIELD_SOURCE, NULL));
    gtk_widget_set_visible(row->revert, written->node->parent->element == ELEMENT_OVERRIDE);
    gtk_widget_set_visible(row->weight, !is_removed);
    gtk_widget_set_visible(row->remove, !is_removed);
}

static void refresh(MienLinksPanel *self)
{
    const Project *project = session_project(self->session);
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    const Trait *trait =
        subject.element == ELEMENT_TRAIT ? (const Trait *)address_named(project, subject) : NULL;
    g_autoptr(GArray) all = list_written(project, trait);
    guint shown = MIN(all->len, MOST_ROWS);
    /* The signature leaves out the trait's own id, so that a rename does not rebuild the row that
     * has the cursor. */
    g_autoptr(GString) signature = g_string_new(NULL);
    for (guint i = 0; i < shown; i++) {
        g_string_append_printf(signature, " %s", g_array_index(all, Written, i).to);
    }
    if (update_string(&self->signature, signature->str)) {
        g_ptr_array_set_size(self->rows, 0);
        ui_clear(self->box);
        for (guint i = 0; i < shown; i++) {
            add_row(self, g_array_index(all, Written, i).to);
        }
    }
    update_string(&self->trait, subject.id);
    for (guint i = 0; i < shown; i++) {
        load_row(self->rows->pdata[i], trait, &g_array_index(all, Written, i));
    }
    g_autofree char *more = g_strdup_printf("and %u more, on the graph", all->len - shown);
    ui_set_text(self->more, all->len > shown ? more : NULL);
    completion_set_scope(self->adder, trait ? trait->model->named.id : NULL);
}

static void finalize(GObject *object)
{
    MienLinksPanel *self = MIEN_LINKS_PANEL(object);
    g_ptr_array_unref(self->rows);
    g_free(self->trait);
    g_free(self->signature);
    G_OBJECT_CLASS(mien_links_panel_parent_class)->finalize(object);
}

static void mien_links_panel_class_init(MienLinksPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_links_panel_init(MienLinksPanel *self)
{
    self->rows = g_ptr_array_new();
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->more = ui_label(NULL, "dim-label");
}

GtkWidget *links_panel_new(MienSession *session)
{
    MienLinksPanel *self = g_object_new(mien_links_panel_get_type(), NULL);
    self->session = session;
    self->adder = completion_new(session, VALUE_TRAIT, "Link to");
    gtk_entry_set_placeholder_text(GTK_ENTRY(completion_entry(self->adder)),
                                   "Link to a trait\u2026");
    adw_bin_set_child(ADW_BIN(self), ui_column(4, self->box, self->more, self->adder, NULL));
    ui_listen(completion_entry(self->adder), "activate", G_CALLBACK(on_add), self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    ui_listen(session, "flush", G_CALLBACK(commit_all), self);
    return GTK_WIDGET(self);
}
