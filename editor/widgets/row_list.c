#include "editor/widgets/row_list.h"

enum { ROW_KEY, ROW_TITLE, ROW_DETAIL, ROW_LOOK };
enum { MOST_INDENT = 6, INDENT_PIXELS = 10 };

struct _MienRowList {
    AdwBin parent_instance;
    GtkWidget *view;
    GtkWidget *search;
    GtkStringList *shown;
    GtkSingleSelection *selection;
    GPtrArray *rows;
    GPtrArray *coming;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienRowList, mien_row_list, ADW_TYPE_BIN)

void row_list_add(GtkWidget *list, ListRow row)
{
    const char *sign = !row.problem ? "" : row.problem->severity == SEVERITY_ERROR ? "e" : "w";
    g_autofree char *look =
        g_strdup_printf("%d%s%s", MIN(row.indent, MOST_INDENT), row.is_dim ? "d" : "", sign);
    g_ptr_array_add(MIEN_ROW_LIST(list)->coming,
                    g_strjoin(FIELD_SEPARATOR, row.key ? row.key : "", row.title,
                              row.detail ? row.detail : "", look, NULL));
}

static bool is_heading(const char *row)
{
    return g_str_has_prefix(row, FIELD_SEPARATOR);
}

static void filter(MienRowList *self)
{
    const char *typed = self->search ? gtk_editable_get_text(GTK_EDITABLE(self->search)) : "";
    g_autofree char *wanted = g_utf8_casefold(typed, -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    FOR_EACH (char, row, self->rows) {
        g_autofree char *folded =
            *wanted ? g_utf8_casefold(row, g_strrstr(row, FIELD_SEPARATOR) - row) : NULL;
        if (!folded || (!is_heading(row) && strstr(folded, wanted))) {
            g_ptr_array_add(kept, row);
        }
    }
    self->syncing = true;
    ui_update_strings(self->shown, kept);
    self->syncing = false;
}

static guint find_row(const MienRowList *self, const char *key)
{
    g_autofree char *start = g_strconcat(key, FIELD_SEPARATOR, NULL);
    for (guint i = 0; key && i < g_list_model_get_n_items(G_LIST_MODEL(self->shown)); i++) {
        if (g_str_has_prefix(gtk_string_list_get_string(self->shown, i), start)) {
            return i;
        }
    }
    return GTK_INVALID_LIST_POSITION;
}

void row_list_show(GtkWidget *list, const char *selected)
{
    MienRowList *self = MIEN_ROW_LIST(list);
    g_ptr_array_unref(self->rows);
    self->rows = self->coming;
    self->coming = g_ptr_array_new_with_free_func(g_free);
    filter(self);
    self->syncing = true;
    ui_reveal_row(self->view, self->selection, find_row(self, selected));
    self->syncing = false;
}

static void pick(MienRowList *self, guint position)
{
    g_autofree char *key = ui_field_at(G_LIST_MODEL(self->shown), position, ROW_KEY);
    if (*key && !self->syncing) {
        g_signal_emit_by_name(self, "picked", key);
    }
}

static void on_selection(MienRowList *self)
{
    pick(self, gtk_single_selection_get_selected(self->selection));
}

static void on_search_entered(MienRowList *self)
{
    filter(self);
    guint position = find_row(self, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    const char *first = gtk_string_list_get_string(self->shown, 0);
    pick(self, position != GTK_INVALID_LIST_POSITION ? position : first && is_heading(first));
}

static void on_bind(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    g_auto(GStrv) fields =
        g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), FIELD_SEPARATOR, 0);
    const char *look = fields[ROW_LOOK];
    bool is_row = *fields[ROW_KEY] != '\0';
    GtkWidget *title =
        ui_label(g_strdelimit(fields[ROW_TITLE], "\r\n", ' '), !is_row             ? "aspect"
                                                               : strchr(look, 'd') ? "dim-label"
                                                                                   : NULL);
    GtkWidget *detail = ui_label(fields[ROW_DETAIL], "small");
    GtkWidget *row = ui_row(6, ui_grow(title), detail, NULL);
    if (strpbrk(look, "ew")) {
        GtkWidget *sign = gtk_image_new_from_icon_name(
            strchr(look, 'e') ? "dialog-error-symbolic" : "dialog-warning-symbolic");
        gtk_widget_add_css_class(sign, strchr(look, 'e') ? "error" : "warning");
        gtk_box_append(GTK_BOX(row), sign);
    }
    g_object_set(row, "margin-start", is_row ? 6 + (look[0] - '0') * INDENT_PIXELS : 0,
                 "margin-end", 4, "tooltip-text", is_row ? fields[ROW_TITLE] : NULL, NULL);
    gtk_list_item_set_selectable(item, is_row);
    gtk_list_item_set_activatable(item, is_row);
    gtk_list_item_set_child(item, is_row ? ui_describe(row, fields[ROW_TITLE]) : row);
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
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mien_row_list_init(MienRowList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    self->rows = g_ptr_array_new_with_free_func(g_free);
    self->coming = g_ptr_array_new_with_free_func(g_free);
    self->shown = gtk_string_list_new(NULL);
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

static void on_chosen(GtkMenuButton *button, const char *key)
{
    const Chooser *chooser = g_object_get_data(G_OBJECT(button), "chooser");
    gtk_menu_button_popdown(button);
    chooser->chosen(chooser->owner, key);
}

static void open_chooser(GtkMenuButton *button, void *data)
{
    Chooser *chooser = data;
    if (!chooser->list) {
        GtkWidget *search = ui_search_new("Search");
        chooser->list = row_list_new("Choices", search);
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
        row_list_add(chooser->list, (ListRow){.title = "The project has none"});
    }
    row_list_show(chooser->list, NULL);
}

GtkWidget *chooser_new(const char *text, const char *label, ChooserFill fill, ChooserChosen chosen,
                       void *owner)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", text, "tooltip-text", label,
                                     "has-frame", false, NULL);
    Chooser *chooser = g_memdup2(&(Chooser){fill, chosen, owner, NULL}, sizeof(Chooser));
    g_object_set_data_full(G_OBJECT(button), "chooser", chooser, g_free);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), open_chooser, chooser, NULL);
    return ui_describe(button, label);
}
