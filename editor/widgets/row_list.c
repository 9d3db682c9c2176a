/* Filters and shows the rows of a list, by itself or in a chooser's popover. */
#include "editor/widgets/row_list.h"

#include "editor/widgets/item_list.h"

#include <glib/gi18n.h>

enum { MOST_INDENT = 6, INDENT_PIXELS = 10 };

/* A list view makes widgets for 200 rows at once, which would hold up a chooser as it opens. */
enum { MOST_CHOICES = 80 };

/* A copy of a ListRow, which owns its text. */
G_DECLARE_FINAL_TYPE(MienRowItem, mien_row_item, MIEN, ROW_ITEM, GObject)

struct _MienRowItem {
    GObject parent_instance;
    RowKey key;
    char *title;
    char *detail;
    int indent;
    bool is_dim;
    const char *severity; /* the static name of its problem's severity, or null */
};

static void item_clear(MienRowItem *row)
{
    g_free((char *)row->key.id);
    g_free(row->title);
    g_free(row->detail);
}

DEFINE_ITEM_TYPE(MienRowItem, mien_row_item, item_clear)

static bool same_key(RowKey a, RowKey b)
{
    return a.element == b.element && a.index == b.index && g_strcmp0(a.id, b.id) == 0;
}

static gboolean item_looks_same(const void *left, const void *right)
{
    const MienRowItem *a = left;
    const MienRowItem *b = right;
    return same_key(a->key, b->key) && a->indent == b->indent && a->is_dim == b->is_dim &&
           g_strcmp0(a->severity, b->severity) == 0 && strcmp(a->title, b->title) == 0 &&
           g_strcmp0(a->detail, b->detail) == 0;
}

static bool is_heading(const MienRowItem *row)
{
    return same_key(row->key, NO_ROW_KEY);
}

struct _MienRowList {
    AdwBin parent_instance;
    GtkWidget *view;
    GtkWidget *search;
    MienItemList *shown; /* the rows that match the search */
    GtkSingleSelection *selection;
    GPtrArray *rows;
    GPtrArray *coming; /* the rows added since the last row_list_show */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienRowList, mien_row_list, ADW_TYPE_BIN)

void row_list_add(GtkWidget *list, ListRow row)
{
    MienRowItem *item = g_object_new(mien_row_item_get_type(), NULL);
    item->key = (RowKey){row.key.element, g_strdup(row.key.id), row.key.index};
    item->title = g_strdelimit(g_strdup(row.title), "\r\n", ' ');
    item->detail = g_strdup(row.detail);
    item->indent = MIN(row.indent, MOST_INDENT);
    item->is_dim = row.is_dim;
    item->severity = row.problem ? severity_text(row.problem->severity) : NULL;
    g_ptr_array_add(MIEN_ROW_LIST(list)->coming, item);
}

static bool row_matches(const MienRowItem *row, const char *wanted)
{
    return !is_heading(row) &&
           (text_matches(row->key.id, wanted) || text_matches(row->title, wanted) ||
            text_matches(row->detail, wanted));
}

static void filter(MienRowList *self)
{
    const char *wanted = self->search ? gtk_editable_get_text(GTK_EDITABLE(self->search)) : "";
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    FOR_EACH (MienRowItem, row, self->rows) {
        if (!*wanted || row_matches(row, wanted)) {
            g_ptr_array_add(kept, row);
        }
    }
    g_autoptr(MienRowItem) rest = NULL;
    if (self->search && kept->len > MOST_CHOICES + 1) {
        rest = g_object_new(mien_row_item_get_type(), NULL);
        rest->title = g_strdup_printf(_("Type to find %u more"), kept->len - MOST_CHOICES);
        g_ptr_array_set_size(kept, MOST_CHOICES);
        g_ptr_array_add(kept, rest);
    }
    self->syncing = true;
    item_list_update(self->shown, kept);
    self->syncing = false;
}

static guint find_row(const MienRowList *self, RowKey key)
{
    for (guint i = 0; i < item_list_count(self->shown); i++) {
        const MienRowItem *row = item_list_get(self->shown, i);
        if (!is_heading(row) && same_key(row->key, key)) {
            return i;
        }
    }
    return GTK_INVALID_LIST_POSITION;
}

void row_list_show(GtkWidget *list, RowKey selected)
{
    MienRowList *self = MIEN_ROW_LIST(list);
    g_ptr_array_unref(self->rows);
    self->rows = self->coming;
    self->coming = item_array_new();
    filter(self);
    self->syncing = true;
    ui_reveal_row(self->view, self->selection, find_row(self, selected));
    self->syncing = false;
}

static void pick(MienRowList *self, guint position)
{
    /* The reference keeps the key valid if a handler refills the list. */
    g_autoptr(MienRowItem) row = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
    if (row && !is_heading(row) && !self->syncing) {
        g_signal_emit_by_name(self, "picked", &row->key);
    }
}

static void on_selection(MienRowList *self)
{
    pick(self, gtk_single_selection_get_selected(self->selection));
}

/* Enter picks the row whose id is exactly what was typed, or else the first. */
static void on_search_entered(MienRowList *self)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->search));
    filter(self);
    FOR_EACH (MienRowItem, row, self->rows) {
        if (g_strcmp0(row->key.id, typed) == 0) {
            g_autoptr(MienRowItem) held = g_object_ref(row);
            g_signal_emit_by_name(self, "picked", &held->key);
            return;
        }
    }
    const MienRowItem *first = item_list_get(self->shown, 0);
    pick(self, first && is_heading(first) ? 1 : 0);
}

static void on_bind(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    MienRowItem *row = gtk_list_item_get_item(item);
    /* A click binds its row again, and GTK needs the widget under the pointer to outlast that. */
    if (g_object_get_data(G_OBJECT(item), "row") == row) {
        return;
    }
    g_object_set_data_full(G_OBJECT(item), "row", g_object_ref(row), g_object_unref);
    bool is_row = !is_heading(row);
    const char *style = row->is_dim ? "dim-label" : NULL;
    GtkWidget *title = ui_label(row->title, is_row ? style : "aspect");
    GtkWidget *box =
        ui_row(6, ui_grow(title),
               row->detail && *row->detail ? ui_label(row->detail, "small") : NULL, NULL);
    if (row->severity) {
        g_autofree char *name = g_strconcat("dialog-", row->severity, "-symbolic", NULL);
        GtkWidget *icon = gtk_image_new_from_icon_name(name);
        gtk_widget_add_css_class(icon, row->severity);
        gtk_box_append(GTK_BOX(box), icon);
    }
    g_object_set(box, "margin-start", is_row ? 6 + row->indent * INDENT_PIXELS : 0, "margin-end", 4,
                 NULL);
    ui_set_tooltip(box, is_row ? row->title : NULL);
    gtk_list_item_set_selectable(item, is_row);
    gtk_list_item_set_activatable(item, is_row);
    gtk_list_item_set_child(item, is_row ? ui_describe(box, row->title) : box);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_ROW_LIST(object)->rows);
    g_ptr_array_unref(MIEN_ROW_LIST(object)->coming);
    G_OBJECT_CLASS(mien_row_list_parent_class)->finalize(object);
}

static void mien_row_list_class_init(MienRowListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("picked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void mien_row_list_init(MienRowList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    self->rows = item_array_new();
    self->coming = item_array_new();
    self->shown = item_list_new(mien_row_item_get_type(), item_looks_same);
    self->selection = ui_selection_new(G_LIST_MODEL(self->shown));
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_widget_add_css_class(self->view, "outline");
    ui_listen(self->view, "activate", G_CALLBACK(pick), self);
}

GtkWidget *row_list_new(const char *label, GtkWidget *search)
{
    MienRowList *self = g_object_new(mien_row_list_get_type(), NULL);
    self->search = search;
    ui_describe(self->view, label);
    if (search) {
        gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), true);
        ui_listen(search, "search-changed", G_CALLBACK(filter), self);
        ui_listen(search, "activate", G_CALLBACK(on_search_entered), self);
    } else {
        ui_listen(self->selection, "selection-changed", G_CALLBACK(on_selection), self);
    }
    adw_bin_set_child(ADW_BIN(self), ui_searched_list(search, self->view));
    return GTK_WIDGET(self);
}

/* ---- In a popover --------------------------------------------------------------------------- */

typedef struct Chooser {
    ChooserFill fill;
    ChooserChosen chosen;
    void *owner;
    GtkWidget *list;
} Chooser;

static void on_chosen(GtkMenuButton *button, const RowKey *key)
{
    const Chooser *chooser = g_object_get_data(G_OBJECT(button), "chooser");
    gtk_menu_button_popdown(button);
    chooser->chosen(chooser->owner, key);
}

static void open_chooser(GtkMenuButton *button, void *data)
{
    Chooser *chooser = data;
    if (!chooser->list) {
        GtkWidget *search = ui_search_new(_("Search"));
        chooser->list = row_list_new(_("Choices"), search);
        gtk_widget_set_size_request(chooser->list, 260, 240);
        gtk_menu_button_set_popover(button,
                                    g_object_new(GTK_TYPE_POPOVER, "child",
                                                 ui_column(6, search, chooser->list, NULL), NULL));
        ui_listen(chooser->list, "picked", G_CALLBACK(on_chosen), button);
        ui_listen(search, "stop-search", G_CALLBACK(gtk_menu_button_popdown), button);
    }
    gtk_editable_set_text(GTK_EDITABLE(MIEN_ROW_LIST(chooser->list)->search), "");
    chooser->fill(chooser->owner, chooser->list);
    if (MIEN_ROW_LIST(chooser->list)->coming->len == 0) {
        row_list_add(chooser->list, (ListRow){.title = _("The project has none")});
    }
    row_list_show(chooser->list, NO_ROW_KEY);
}

GtkWidget *chooser_new(const char *text, const char *label, ChooserFill fill, ChooserChosen chosen,
                       void *owner)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", text, "has-frame", false, NULL);
    ui_set_tooltip(button, label);
    Chooser *chooser = g_memdup2(&(Chooser){fill, chosen, owner, NULL}, sizeof(Chooser));
    g_object_set_data_full(G_OBJECT(button), "chooser", chooser, g_free);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), open_chooser, chooser, NULL);
    return ui_describe(button, label);
}
