/* Shows a card for each of the library's models, or the parts of one, and includes what is chosen.
 */
#include "editor/traits/library_browser.h"

#include "compiler/source/text.h"
#include "editor/traits/library_card.h"

#include <glib/gi18n.h>

struct _MienLibraryBrowser {
    AdwWindow parent_instance;
    MienSession *session;
    Gallery *gallery;          /* null until the library has been compiled */
    GPtrArray *cards;          /* one for each entry */
    const GalleryEntry *shown; /* the entry whose parts are listed, or null for the gallery */
    GHashTable *ticked;        /* the ids of the chosen parts */
    GtkWidget *stack;
    GtkWidget *flow;
    GtkWidget *back;
    GtkWidget *add;
    GtkWidget *remove;
    GtkWidget *about;
    GtkStringList *parts;
    GHashTable *notes; /* maps the id of each listed part to what it is */
};

G_DEFINE_FINAL_TYPE(MienLibraryBrowser, mien_library_browser, ADW_TYPE_WINDOW)

/* Returns the names of the chosen models, or the ids of the chosen parts, ending in null. */
static GPtrArray *list_chosen(const MienLibraryBrowser *self)
{
    GPtrArray *chosen = g_ptr_array_new();
    if (self->shown) {
        g_autoptr(GList) ids =
            g_list_sort(g_hash_table_get_keys(self->ticked), (GCompareFunc)strcmp);
        for (GList *id = ids; id; id = id->next) {
            g_ptr_array_add(chosen, id->data);
        }
    }
    FOR_EACH (GtkToggleButton, card, self->cards) {
        if (!self->shown && gtk_toggle_button_get_active(card)) {
            g_ptr_array_add(chosen, ((GalleryEntry *)self->gallery->entries->pdata[card_at])->name);
        }
    }
    g_ptr_array_add(chosen, NULL);
    return chosen;
}

static void update_buttons(MienLibraryBrowser *self)
{
    g_autoptr(GPtrArray) chosen = list_chosen(self);
    guint count = chosen->len - 1;
    g_autofree char *label =
        self->shown
            ? g_strdup_printf(ngettext("Add only %u part", "Add only %u parts", count), count)
            : g_strdup_printf(ngettext("Add %u model", "Add %u models", count), count);
    const char *plain = self->shown ? _("Add all of it") : _("Add");
    g_object_set(self->add, "label", count ? label : plain, "sensitive", count || self->shown,
                 NULL);
    gtk_widget_set_visible(self->back, self->shown != NULL);
    gtk_widget_set_visible(self->remove,
                           self->shown &&
                               gallery_presence(self->shown, session_project(self->session)) >=
                                   PRESENCE_PART);
    gtk_window_set_title(GTK_WINDOW(self), self->shown ? self->shown->title : _("Library"));
}

static void on_add(MienLibraryBrowser *self)
{
    g_autoptr(GPtrArray) chosen = list_chosen(self);
    g_autofree char *words = g_strjoinv(" ", (char **)chosen->pdata);
    session_change(self->session,
                   &(Change){CHANGE_INCLUDE, .other = self->shown ? self->shown->name : words,
                             .text = self->shown ? words : NULL});
    session_select(self->session, (Address){ELEMENT_TRAIT, .id = NULL});
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_remove(MienLibraryBrowser *self)
{
    session_change(self->session, &(Change){CHANGE_EXCLUDE, .other = self->shown->name});
    gtk_window_destroy(GTK_WINDOW(self));
}

/* ---- The parts of one model ----------------------------------------------------------------- */

static void show_parts(GtkWidget *button, const GalleryEntry *entry)
{
    MienLibraryBrowser *self = MIEN_LIBRARY_BROWSER(gtk_widget_get_root(button));
    const Node *include = find_library_include(session_project(self->session), entry->name);
    g_auto(GStrv) taken = split_words(node_text(include, FIELD_ONLY, ""), ",");
    self->shown = entry;
    g_hash_table_remove_all(self->ticked);
    for (char **id = taken; *id; id++) {
        g_hash_table_add(self->ticked, g_strdup(*id));
    }
    g_autoptr(GPtrArray) parts = gallery_parts(self->gallery, entry);
    g_autofree const char **ids = g_new0(const char *, parts->len + 1);
    FOR_EACH (const Named, part, parts) {
        g_autofree char *note = node_note(part->node);
        ids[part_at] = part->id;
        g_hash_table_insert(self->notes, (void *)part->id,
                            g_strdup(*note ? note : named_kind(part)));
    }
    gtk_string_list_splice(self->parts, 0, g_list_model_get_n_items(G_LIST_MODEL(self->parts)),
                           ids);
    g_autofree char *about = node_note(entry->file->root);
    ui_set_text(self->about, about);
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), "parts");
    update_buttons(self);
}

static void on_ticked(GtkCheckButton *check, MienLibraryBrowser *self)
{
    const char *id = gtk_check_button_get_label(check);
    if (gtk_check_button_get_active(check)) {
        g_hash_table_add(self->ticked, g_strdup(id));
    } else {
        g_hash_table_remove(self->ticked, id);
    }
    update_buttons(self);
}

static void on_bind(MienLibraryBrowser *self, GtkListItem *item)
{
    const char *id = gtk_string_object_get_string(gtk_list_item_get_item(item));
    const char *meaning = g_hash_table_lookup(self->notes, id);
    GtkWidget *check = ui_describe(gtk_check_button_new_with_label(id), id);
    GtkWidget *note =
        g_object_new(GTK_TYPE_INSCRIPTION, "text", meaning, "hexpand", true, "tooltip-text",
                     meaning, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "wrap-mode",
                     PANGO_WRAP_CHAR, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_widget_set_size_request(check, 250, -1);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), g_hash_table_contains(self->ticked, id));
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_ticked), self, 0);
    gtk_list_item_set_activatable(item, false);
    gtk_list_item_set_child(item, ui_row(8, check, note, NULL));
}

static GtkWidget *make_parts(MienLibraryBrowser *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    ui_listen(factory, "bind", G_CALLBACK(on_bind), self);
    GtkWidget *list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->parts))), factory);
    GtkWidget *scroller = ui_scroll(ui_describe(list, _("Parts")));
    gtk_scrolled_window_set_has_frame(GTK_SCROLLED_WINDOW(scroller), true);
    GtkWidget *advice =
        ui_label(_("Tick parts to take only those. A part brings what it needs."), "dim-label");
    return ui_pad(ui_column(12, self->about, advice, scroller, NULL), 18);
}

/* ---- The gallery ---------------------------------------------------------------------------- */

static void show_gallery(MienLibraryBrowser *self)
{
    self->shown = NULL;
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack),
                                     self->cards->len ? "gallery" : "missing");
    update_buttons(self);
}

static void add_card(MienLibraryBrowser *self, const GalleryEntry *entry)
{
    GtkWidget *card =
        library_card_new(entry, gallery_presence(entry, session_project(self->session)));
    g_autofree char *label = g_strdup_printf(_("Details of %s"), entry->name);
    GtkWidget *details = ui_describe(ui_pad(gtk_button_new_with_label(_("Details")), 8), label);
    g_object_set(details, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "css-classes",
                 (const char *[]){"flat", "slim", "accent", NULL}, NULL);
    g_signal_connect(details, "clicked", G_CALLBACK(show_parts), (void *)entry);
    ui_listen(card, "toggled", G_CALLBACK(update_buttons), self);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", card, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), details);
    gtk_flow_box_append(GTK_FLOW_BOX(self->flow), g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child",
                                                               overlay, "focusable", false, NULL));
    g_ptr_array_add(self->cards, card);
}

static void load_on_worker(GTask *task, G_GNUC_UNUSED void *source, void *folder,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    g_task_return_pointer(task, gallery_new(folder), (GDestroyNotify)gallery_free);
}

/* The window appears only now, so that it never shows empty. */
static void on_loaded(GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    MienLibraryBrowser *self = MIEN_LIBRARY_BROWSER(object);
    self->gallery = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!gtk_window_get_transient_for(GTK_WINDOW(self))) {
        return; /* the editor was closed meanwhile */
    }
    FOR_EACH (const GalleryEntry, entry, self->gallery->entries) {
        add_card(self, entry);
    }
    show_gallery(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    MienLibraryBrowser *self = MIEN_LIBRARY_BROWSER(object);
    g_clear_pointer(&self->gallery, gallery_free);
    g_ptr_array_unref(self->cards);
    g_hash_table_unref(self->ticked);
    g_hash_table_unref(self->notes);
    g_object_unref(self->session);
    G_OBJECT_CLASS(mien_library_browser_parent_class)->finalize(object);
}

static void mien_library_browser_class_init(MienLibraryBrowserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void mien_library_browser_init(MienLibraryBrowser *self)
{
    self->cards = g_ptr_array_new();
    self->ticked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->notes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    self->parts = gtk_string_list_new(NULL);
    self->about = ui_paragraph(NULL, NULL);
    self->back = ui_icon_button("go-previous-symbolic", _("All models"), NULL);
    self->add = ui_text_button(_("Add to the project"), NULL);
    self->remove = ui_text_button(_("Remove"), NULL);
    self->flow =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", true,
                     "row-spacing", 6, "column-spacing", 6, "valign", GTK_ALIGN_START, NULL);
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, NULL);
    gtk_widget_add_css_class(self->add, "suggested-action");
    ui_listen(self->back, "clicked", G_CALLBACK(show_gallery), self);
    ui_listen(self->add, "clicked", G_CALLBACK(on_add), self);
    ui_listen(self->remove, "clicked", G_CALLBACK(on_remove), self);
    GtkWidget *missing = g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("The library was not found"),
                                      "description", _("Set MIEN_LIBRARY to its folder."), NULL);
    gtk_stack_add_named(GTK_STACK(self->stack), ui_scroll(ui_pad(self->flow, 12)), "gallery");
    gtk_stack_add_named(GTK_STACK(self->stack), make_parts(self), "parts");
    gtk_stack_add_named(GTK_STACK(self->stack), missing, "missing");
    GtkWidget *bar = adw_header_bar_new();
    adw_header_bar_pack_start(ADW_HEADER_BAR(bar), self->back);
    adw_header_bar_pack_end(ADW_HEADER_BAR(bar), self->add);
    adw_header_bar_pack_end(ADW_HEADER_BAR(bar), self->remove);
    adw_window_set_content(ADW_WINDOW(self), ui_column(0, bar, self->stack, NULL));
}

void library_browser_present(GtkWidget *parent, MienSession *session)
{
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(parent));
    MienLibraryBrowser *self =
        g_object_new(mien_library_browser_get_type(), "modal", true, "transient-for", root,
                     "destroy-with-parent", true, "default-width", 980, "default-height",
                     CLAMP(gtk_widget_get_height(root) - 50, 400, 760), NULL);
    self->session = g_object_ref(session);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_loaded, NULL);
    g_task_set_task_data(task, g_strdup(session_library(session)), g_free);
    g_task_run_in_thread(task, load_on_worker);
}
