/* Lists traits under their models and aspects, and filters them by a search. */
#include "editor/traits/outline.h"

#include "compiler/source/text.h"
#include "editor/model/traits/layout.h"
#include "editor/widgets/item_list.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

typedef enum RowKind { ROW_ASPECT, ROW_MODEL, ROW_TRAIT } RowKind;

G_DECLARE_FINAL_TYPE(MienOutlineItem, mien_outline_item, MIEN, OUTLINE_ITEM, GObject)

struct _MienOutlineItem {
    GObject parent_instance;
    RowKind kind;
    char *id; /* null for an aspect */
    char *title;
    guint series; /* a model's number for series_colour */
    int depth;    /* how many traits it is under */
    bool is_open; /* a model's traits are listed */
};

static void item_clear(MienOutlineItem *row)
{
    g_free(row->id);
    g_free(row->title);
}

DEFINE_ITEM_TYPE(MienOutlineItem, mien_outline_item, item_clear)

static gboolean item_looks_same(const void *left, const void *right)
{
    const MienOutlineItem *a = left;
    const MienOutlineItem *b = right;
    return a->kind == b->kind && a->series == b->series && a->is_open == b->is_open &&
           a->depth == b->depth && g_strcmp0(a->id, b->id) == 0 && strcmp(a->title, b->title) == 0;
}

struct _MienOutline {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *search;
    GtkWidget *view;
    MienItemList *rows;
    GtkSingleSelection *selection;
    GHashTable *toggled; /* the models that the user has expanded or collapsed, by id */
    char *revealed;      /* the last selection whose model was expanded to show it */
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

static MienOutlineItem *add_row(GPtrArray *rows, RowKind kind, const char *id, const char *title)
{
    MienOutlineItem *row = g_object_new(mien_outline_item_get_type(), NULL);
    row->kind = kind;
    row->id = g_strdup(id);
    row->title = g_strdup(title);
    g_ptr_array_add(rows, row);
    return row;
}

/* Lists the traits under a branch that match the filter, each before its parts. */
static void find_traits(const Branch *branch, const char *filter, GPtrArray *found)
{
    for (Branch *child = branch->first_child; child; child = child->next) {
        if (trait_matches(child->trait, filter)) {
            g_ptr_array_add(found, child);
        }
        find_traits(child, filter, found);
    }
}

static void add_model(const MienOutline *self, GPtrArray *rows, const Branch *branch,
                      const char **aspect)
{
    const Model *model = branch->model;
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    bool matches = text_matches(model->named.id, wanted) ||
                   text_matches(model->named.name, wanted) ||
                   text_matches(model_aspect(model), wanted);
    g_autoptr(GPtrArray) traits = g_ptr_array_new();
    find_traits(branch, matches ? "" : wanted, traits);
    if (!matches && traits->len == 0) {
        return;
    }
    if (!*aspect || !same_id(*aspect, model_aspect(model))) {
        *aspect = model_aspect(model);
        add_row(rows, ROW_ASPECT, NULL, **aspect ? *aspect : _("no aspect"));
    }
    bool open = *wanted || is_open(self, model->named.id);
    MienOutlineItem *heading =
        add_row(rows, ROW_MODEL, model->named.id, named_title(&model->named));
    heading->is_open = open;
    heading->series = model_series(model);
    for (guint i = 0; open && i < traits->len; i++) {
        const Branch *trait = traits->pdata[i];
        MienOutlineItem *row = add_row(rows, ROW_TRAIT, trait->named->id,
                                       matches ? branch_title(trait) : trait_title(trait->trait));
        for (; matches && trait->parent->trait; trait = trait->parent) {
            row->depth++;
        }
    }
}

static void refresh(MienOutline *self)
{
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    if (update_string(&self->revealed, subject.id) && subject.id) {
        g_autofree char *model = g_strndup(subject.id, strcspn(subject.id, "."));
        set_open(self, model, true);
    }
    g_autoptr(TraitTree) tree = trait_tree_new(session_project(self->session));
    g_autoptr(GPtrArray) rows = item_array_new();
    const char *aspect = NULL;
    for (uint32_t i = 0; i < tree->model_count; i++) {
        add_model(self, rows, &tree->branches[i], &aspect);
    }
    guint selected = GTK_INVALID_LIST_POSITION;
    FOR_EACH (const MienOutlineItem, row, rows) {
        selected = row->id && g_strcmp0(row->id, subject.id) == 0 ? row_at : selected;
    }
    self->syncing = true;
    item_list_update(self->rows, rows);
    ui_reveal_row(self->view, self->selection, selected);
    self->syncing = false;
}

static void select_row(MienOutline *self, guint position)
{
    const MienOutlineItem *row = item_list_get(self->rows, position);
    if (row && row->id) {
        session_select(
            self->session,
            (Address){row->kind == ROW_TRAIT ? ELEMENT_TRAIT : ELEMENT_MODEL, .id = row->id});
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
    const MienOutlineItem *row = item_list_get(self->rows, position);
    if (row && row->kind == ROW_MODEL) {
        set_open(self, row->id, !is_open(self, row->id));
        refresh(self);
    }
}

static void on_arrow_clicked(GtkWidget *button, GtkListItem *item)
{
    toggle_row(MIEN_OUTLINE(gtk_widget_get_ancestor(button, mien_outline_get_type())),
               gtk_list_item_get_position(item));
}

static bool is_called(const MienOutlineItem *row, const char *text)
{
    const char *own = strchr(row->id, '.') ? strchr(row->id, '.') + 1 : row->id;
    return g_ascii_strcasecmp(row->id, text) == 0 || g_ascii_strcasecmp(own, text) == 0 ||
           g_ascii_strcasecmp(row->title, text) == 0;
}

/* Enter in the search goes to the first row that has that very name, or else that contains it. */
static void on_search_entered(MienOutline *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->search));
    guint best = GTK_INVALID_LIST_POSITION;
    int best_rank = 0;
    refresh(self);
    for (guint i = 0; i < item_list_count(self->rows); i++) {
        const MienOutlineItem *row = item_list_get(self->rows, i);
        int rank = row->id ? 1 + (text_matches(row->id, text) || text_matches(row->title, text)) +
                                 is_called(row, text)
                           : 0;
        best = rank > best_rank ? i : best;
        best_rank = MAX(best_rank, rank);
    }
    select_row(self, best);
}

static GtkWidget *make_trait_row(const MienOutlineItem *row)
{
    return g_object_new(GTK_TYPE_INSCRIPTION, "text", row->title, "margin-start",
                        28 + 12 * MIN(row->depth, 4), "valign", GTK_ALIGN_CENTER, "text-overflow",
                        GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
}

static GtkWidget *make_model_row(GtkListItem *item, const MienOutlineItem *row)
{
    GtkWidget *arrow = ui_icon_button(row->is_open ? "pan-down-symbolic" : "pan-end-symbolic",
                                      row->is_open ? _("Collapse") : _("Expand"), NULL);
    GtkWidget *swatch = swatch_new();
    swatch_set(swatch, row->series);
    gtk_widget_set_focusable(arrow, false);
    gtk_widget_add_css_class(arrow, "tiny");
    g_signal_connect_object(arrow, "clicked", G_CALLBACK(on_arrow_clicked), item, 0);
    return ui_row(4, arrow, swatch, ui_label(row->title, "heading"), NULL);
}

static void on_bind(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    const MienOutlineItem *row = gtk_list_item_get_item(item);
    GtkWidget *child = row->kind == ROW_TRAIT   ? make_trait_row(row)
                       : row->kind == ROW_MODEL ? make_model_row(item, row)
                                                : ui_label(row->title, "aspect");
    gtk_list_item_set_selectable(item, row->kind != ROW_ASPECT);
    gtk_list_item_set_activatable(item, row->kind != ROW_ASPECT);
    gtk_list_item_set_child(item, ui_describe(child, row->id ? row->id : row->title));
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
    self->rows = item_list_new(mien_outline_item_get_type(), item_looks_same);
    self->selection = ui_selection_new(G_LIST_MODEL(self->rows));
    self->view =
        ui_describe(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory), _("Outline"));
    gtk_widget_add_css_class(self->view, "outline");
    ui_add_shortcut(self->view, "Delete", "win.delete");
    ui_listen(self->selection, "selection-changed", G_CALLBACK(on_selection), self);
    ui_listen(self->view, "activate", G_CALLBACK(toggle_row), self);
}

GtkWidget *trait_outline_new(MienSession *session, GtkWidget *search)
{
    MienOutline *self = g_object_new(mien_outline_get_type(), NULL);
    self->session = session;
    self->search = search;
    adw_bin_set_child(ADW_BIN(self), ui_searched_list(search, self->view));
    ui_listen(search, "search-changed", G_CALLBACK(refresh), self);
    ui_listen(search, "activate", G_CALLBACK(on_search_entered), self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
