#include "editor/traits/outline.h"

#include "compiler/source/text.h"
#include "editor/model/layout.h"
#include "editor/widgets/paint.h"

/* A row's fields. Its kind is "aspect", "open", "shut" (a model) or "trait". */
enum { ROW_KIND, ROW_ID, ROW_TITLE, ROW_SERIES };

struct _MienOutline {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *search;
    GtkWidget *view;
    GtkStringList *rows;
    GtkSingleSelection *selection;
    GHashTable *toggled; /* models that the user has opened or shut, by id */
    char *revealed;      /* the selection whose model was last opened for it */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienOutline, mien_outline, ADW_TYPE_BIN)

static bool is_open(const MienOutline *self, const char *model)
{
    void *chosen = NULL;
    bool by_default = session_project(self->session)->traits.list->len <= FEW_TRAITS;
    return g_hash_table_lookup_extended(self->toggled, model, NULL, &chosen) ? chosen != NULL
                                                                             : by_default;
}

static void set_open(MienOutline *self, const char *model, bool open)
{
    g_hash_table_insert(self->toggled, g_strdup(model), open ? self : NULL);
}

static void add_row(GPtrArray *rows, const char *kind, const char *id, const char *title,
                    guint series)
{
    g_ptr_array_add(
        rows, g_strjoin(FIELD_SEPARATOR, kind, id, title, number_rounded(series, 0).text, NULL));
}

static void add_model(const MienOutline *self, GPtrArray *rows, const Model *model,
                      const char **aspect)
{
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    bool matches = text_matches(model->named.id, wanted) ||
                   text_matches(model->named.name, wanted) ||
                   text_matches(model_aspect(model), wanted);
    g_autoptr(GPtrArray) all = model_traits(model);
    g_autoptr(GPtrArray) traits = g_ptr_array_new();
    FOR_EACH (Trait, trait, all) {
        if (matches || trait_matches(trait, wanted)) {
            g_ptr_array_add(traits, trait);
        }
    }
    if (!matches && traits->len == 0) {
        return;
    }
    if (!*aspect || !same_id(*aspect, model_aspect(model))) {
        *aspect = model_aspect(model);
        add_row(rows, "aspect", "", **aspect ? *aspect : "no aspect", 0);
    }
    bool open = *wanted || is_open(self, model->named.id);
    add_row(rows, open ? "open" : "shut", model->named.id, named_title(&model->named),
            model->named.index);
    for (guint i = 0; open && i < traits->len; i++) {
        const Trait *trait = traits->pdata[i];
        add_row(rows, "trait", trait->named.id, trait_title(trait), 0);
    }
}

static void refresh(MienOutline *self)
{
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    if (ui_changed(&self->revealed, subject.id) && subject.id) {
        g_autofree char *model = g_strndup(subject.id, strcspn(subject.id, "."));
        set_open(self, model, true);
    }
    g_autoptr(GPtrArray) models = project_models(session_project(self->session));
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    const char *aspect = NULL;
    FOR_EACH (const Model, model, models) {
        add_model(self, rows, model, &aspect);
    }
    guint selected = GTK_INVALID_LIST_POSITION;
    g_autofree char *field = g_strconcat(FIELD_SEPARATOR, subject.id, FIELD_SEPARATOR, NULL);
    for (guint i = 0; subject.id && i < rows->len; i++) {
        selected = g_str_has_prefix(strstr(rows->pdata[i], FIELD_SEPARATOR), field) ? i : selected;
    }
    self->syncing = true;
    ui_update_strings(self->rows, rows);
    ui_reveal_row(self->view, self->selection, selected);
    self->syncing = false;
}

static void select_row(MienOutline *self, guint position)
{
    g_autofree char *id = ui_field_at(G_LIST_MODEL(self->rows), position, ROW_ID);
    if (*id) {
        session_select(self->session,
                       (Address){strchr(id, '.') ? ELEMENT_TRAIT : ELEMENT_MODEL, .id = id});
    }
}

static void on_selection(MienOutline *self)
{
    if (!self->syncing) {
        select_row(self, gtk_single_selection_get_selected(self->selection));
    }
}

static void toggle_row(MienOutline *self, guint position)
{
    g_autofree char *id = ui_field_at(G_LIST_MODEL(self->rows), position, ROW_ID);
    if (*id && !strchr(id, '.')) {
        set_open(self, id, !is_open(self, id));
        refresh(self);
    }
}

static void on_arrow_clicked(GtkWidget *button, GtkListItem *item)
{
    toggle_row(MIEN_OUTLINE(gtk_widget_get_ancestor(button, mien_outline_get_type())),
               gtk_list_item_get_position(item));
}

/* Enter in the search goes to the first trait found. */
static void on_search_entered(MienOutline *self)
{
    refresh(self);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->rows)); i++) {
        if (g_str_has_prefix(gtk_string_list_get_string(self->rows, i), "trait")) {
            select_row(self, i);
            return;
        }
    }
}

static GdkContentProvider *on_drag_prepare(GtkListItem *item)
{
    g_autofree char *id = ui_field(gtk_list_item_get_item(item), ROW_ID);
    return strchr(id, '.') ? gdk_content_provider_new_typed(G_TYPE_STRING, id) : NULL;
}

static GtkWidget *make_model_row(GtkListItem *item, bool open, const char *title)
{
    g_autofree char *series = ui_field(gtk_list_item_get_item(item), ROW_SERIES);
    GtkWidget *arrow = ui_icon_button(open ? "pan-down-symbolic" : "pan-end-symbolic",
                                      open ? "Collapse" : "Expand", NULL);
    GtkWidget *swatch = swatch_new();
    swatch_set(swatch, (guint)g_ascii_strtoull(series, NULL, 10));
    gtk_widget_set_focusable(arrow, false);
    gtk_widget_add_css_class(arrow, "tiny");
    g_signal_connect_object(arrow, "clicked", G_CALLBACK(on_arrow_clicked), item, 0);
    return ui_row(4, arrow, swatch, ui_label(title, "heading"), NULL);
}

static void on_bind(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    g_autofree char *kind = ui_field(gtk_list_item_get_item(item), ROW_KIND);
    g_autofree char *id = ui_field(gtk_list_item_get_item(item), ROW_ID);
    g_autofree char *title = ui_field(gtk_list_item_get_item(item), ROW_TITLE);
    GtkWidget *child = NULL;
    if (strcmp(kind, "aspect") == 0) {
        child = ui_label(title, "aspect");
    } else if (strcmp(kind, "trait") == 0) {
        GtkDragSource *drag = gtk_drag_source_new();
        child = g_object_new(GTK_TYPE_INSCRIPTION, "text", title, "margin-start", 42, "valign",
                             GTK_ALIGN_CENTER, "text-overflow",
                             GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
        ui_listen(drag, "prepare", G_CALLBACK(on_drag_prepare), item);
        gtk_widget_add_controller(child, GTK_EVENT_CONTROLLER(drag));
    } else {
        child = make_model_row(item, strcmp(kind, "open") == 0, title);
    }
    gtk_list_item_set_selectable(item, *id != '\0');
    gtk_list_item_set_activatable(item, *id != '\0');
    gtk_list_item_set_child(item, ui_describe(child, *id ? id : title));
}

static void finalize(GObject *object)
{
    g_hash_table_unref(MIEN_OUTLINE(object)->toggled);
    g_free(MIEN_OUTLINE(object)->revealed);
    G_OBJECT_CLASS(mien_outline_parent_class)->finalize(object);
}

static void mien_outline_class_init(MienOutlineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_outline_init(MienOutline *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    self->toggled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->search = ui_search_new("Search traits");
    self->rows = gtk_string_list_new(NULL);
    self->selection = ui_selection_new(G_LIST_MODEL(self->rows));
    self->view =
        ui_describe(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory), "Outline");
    gtk_widget_add_css_class(self->view, "outline");
    ui_add_shortcut(self->view, "Delete", "win.delete");
    ui_listen(self->search, "search-changed", G_CALLBACK(refresh), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_search_entered), self);
    ui_listen(self->selection, "selection-changed", G_CALLBACK(on_selection), self);
    ui_listen(self->view, "activate", G_CALLBACK(toggle_row), self);
    adw_bin_set_child(ADW_BIN(self), ui_column(0, ui_pad(self->search, 6),
                                               ui_searched_list(self->search, self->view), NULL));
}

GtkWidget *outline_new(MienSession *session)
{
    MienOutline *self = g_object_new(mien_outline_get_type(), NULL);
    self->session = session;
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
