/* Builds pickers, and works around the faults of GtkDropDown's search. */
#include "editor/widgets/ui.h"

/* A click may rebind the row that it is on, so the row's label is reused, not replaced under the
 * pointer. */
static void bind_picker_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    if (!gtk_list_item_get_child(item)) {
        gtk_list_item_set_child(item, ui_label(NULL, NULL));
    }
    g_object_set(gtk_list_item_get_child(item), "label",
                 gtk_string_object_get_string(gtk_list_item_get_item(item)), "width-chars", 10,
                 "max-width-chars", 22, NULL);
}

/* Unlike ui_find_type, this also finds widgets that are not showing. */
static void *find_part(GtkWidget *at, GType type)
{
    void *found = G_TYPE_CHECK_INSTANCE_TYPE(at, type) ? at : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(at); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = find_part(child, type);
    }
    return found;
}

/* Filters the list by the search text. Returns null if the drop-down's internals differ from GTK
 * 4.8's. */
static GtkSingleSelection *narrow_list(GtkWidget *picker)
{
    GtkSelectionModel *model = gtk_list_view_get_model(find_part(picker, GTK_TYPE_LIST_VIEW));
    GtkSingleSelection *shown = GTK_IS_SINGLE_SELECTION(model) ? GTK_SINGLE_SELECTION(model) : NULL;
    void *matches = shown ? gtk_single_selection_get_model(shown) : NULL;
    void *filter =
        GTK_IS_FILTER_LIST_MODEL(matches) ? gtk_filter_list_model_get_filter(matches) : NULL;
    if (!GTK_IS_STRING_FILTER(filter)) {
        return NULL;
    }
    gtk_string_filter_set_match_mode(filter, GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
    gtk_string_filter_set_search(filter,
                                 gtk_editable_get_text(find_part(picker, GTK_TYPE_SEARCH_ENTRY)));
    return shown;
}

static void on_search_changed(GtkWidget *picker)
{
    narrow_list(picker);
}

static void take_first_match(GtkWidget *picker)
{
    GtkSingleSelection *shown = narrow_list(picker);
    if (shown && g_list_model_get_n_items(G_LIST_MODEL(shown)) > 0) {
        gtk_single_selection_set_selected(shown, 0);
        g_signal_emit_by_name(find_part(picker, GTK_TYPE_LIST_VIEW), "activate", 0);
    }
}

static void focus_if_shown(GtkWidget *entry)
{
    if (gtk_widget_get_mapped(entry)) {
        gtk_widget_grab_focus(entry);
    }
}

/* GTK's search matches only the start of a string, which here is a model's id. It also lacks the
 * focus when it first opens, and ignores Enter and Escape. */
static void improve_search(GtkWidget *picker)
{
    GtkWidget *entry = find_part(picker, GTK_TYPE_SEARCH_ENTRY);
    GtkWidget *popover = find_part(picker, GTK_TYPE_POPOVER);
    ui_listen(entry, "changed", G_CALLBACK(on_search_changed), picker);
    ui_listen(entry, "activate", G_CALLBACK(take_first_match), picker);
    ui_listen(entry, "stop-search", G_CALLBACK(gtk_popover_popdown), popover);
    ui_listen(popover, "show", G_CALLBACK(focus_if_shown), entry);
}

GtkWidget *ui_picker_new(const char *label)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(bind_picker_row), NULL);
    GtkWidget *picker =
        gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_object_set(picker, "factory", factory, "valign", GTK_ALIGN_CENTER, NULL);
    ui_set_tooltip(picker, label);
    improve_search(picker);
    return ui_describe(picker, label);
}

const char *ui_picked(GtkWidget *picker)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(picker));
    return item ? gtk_string_object_get_string(item) : NULL;
}

static bool holds_at(GtkStringList *list, guint position, const GPtrArray *texts, guint index)
{
    return strcmp(gtk_string_list_get_string(list, position), texts->pdata[index]) == 0;
}

/* Replaces only the stretch that differs, so that an open drop-down keeps its place. */
static void update_strings(GtkStringList *list, const GPtrArray *texts)
{
    guint old_count = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint most = MIN(old_count, texts->len);
    guint head = 0;
    guint tail = 0;
    while (head < most && holds_at(list, head, texts, head)) {
        head++;
    }
    while (head + tail < most &&
           holds_at(list, old_count - 1 - tail, texts, texts->len - 1 - tail)) {
        tail++;
    }
    guint added = texts->len - head - tail;
    g_autofree const char **additions = g_new0(const char *, added + 1);
    for (guint i = 0; i < added; i++) {
        additions[i] = texts->pdata[head + i];
    }
    gtk_string_list_splice(list, head, old_count - head - tail, additions);
}

void ui_update_picker(GtkWidget *picker, const GPtrArray *strings, const char *wanted)
{
    const guint worth_searching = 12;
    guint position = 0;
    if (!wanted ||
        !g_ptr_array_find_with_equal_func((GPtrArray *)strings, wanted, g_str_equal, &position)) {
        position = strings->len > 0 ? 0 : GTK_INVALID_LIST_POSITION;
    }
    update_strings(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(picker))), strings);
    gtk_drop_down_set_enable_search(GTK_DROP_DOWN(picker), strings->len > worth_searching);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker), position);
}
