/* Lists the library's models and their parts, and includes the chosen ones in the project. */
#include "editor/traits/library_browser.h"

#include "compiler/source/library.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"
#include "editor/widgets/item_list.h"

/* A definition in a library file, which can be included by itself. */
G_DECLARE_FINAL_TYPE(MienPartItem, mien_part_item, MIEN, PART_ITEM, GObject)

struct _MienPartItem {
    GObject parent_instance;
    char *id;
    char *description;
};

static void item_clear(MienPartItem *part)
{
    g_free(part->id);
    g_free(part->description);
}

DEFINE_ITEM_TYPE(MienPartItem, mien_part_item, item_clear)

static gboolean item_looks_same(const void *left, const void *right)
{
    const MienPartItem *a = left;
    const MienPartItem *b = right;
    return strcmp(a->id, b->id) == 0 && strcmp(a->description, b->description) == 0;
}

struct _MienLibraryBrowser {
    AdwWindow parent_instance;
    MienSession *session;
    Compilation *all; /* compiled from a source that includes every model */
    GPtrArray *names;
    const char *name;    /* the model that is being shown */
    GHashTable *checked; /* the set of ids that are ticked */
    GtkWidget *title;
    GtkWidget *about;
    GtkWidget *add_checked;
    GtkWidget *remove;
    MienItemList *parts;
};

G_DEFINE_FINAL_TYPE(MienLibraryBrowser, mien_library_browser, ADW_TYPE_WINDOW)

static const File *file_named(const Project *project, const char *name)
{
    g_autofree char *ending = g_strconcat("/", name, ".xml", NULL);
    FOR_EACH (const File, file, project->files) {
        if (source_is_library(project, file->source) &&
            g_str_has_suffix(file->source->path, ending)) {
            return file;
        }
    }
    return NULL;
}

static const char *title_of(const File *file, const char *name)
{
    for (Node *model = file ? file->root->first_child : NULL; model; model = model->next) {
        if (model->element == ELEMENT_MODEL && same_id(node_text(model, FIELD_ID, ""), name)) {
            return node_text(model, FIELD_NAME, name);
        }
    }
    return name;
}

static void list_parts(const Registry *registry, const File *file, GPtrArray *parts)
{
    FOR_EACH (const Named, named, registry->list) {
        /* A rule with no id cannot be included by name. */
        bool has_id =
            !named->node || node_written(named->node, field_named(named->node->element, "id"));
        if (file && named->place.source == file->source && has_id) {
            g_autofree char *note = node_note(named->node);
            const char *kind = named->node ? element_spec(named->node->element)->name : "character";
            MienPartItem *part = g_object_new(mien_part_item_get_type(), NULL);
            part->id = g_strdup(named->id);
            part->description = g_strdup(*note ? note : kind);
            g_ptr_array_add(parts, part);
        }
    }
}

static void show_model(MienLibraryBrowser *self, GtkListBoxRow *row)
{
    if (!row) {
        return;
    }
    const Project *library = self->all->project;
    self->name = self->names->pdata[gtk_list_box_row_get_index(row)];
    const File *file = file_named(library, self->name);
    const Node *include = find_library_include(session_project(self->session), self->name);
    g_auto(GStrv) taken = split_words(node_text(include, FIELD_ONLY, ""), ",");
    g_hash_table_remove_all(self->checked);
    for (char **id = taken; *id; id++) {
        g_hash_table_add(self->checked, g_strdup(*id));
    }
    g_autofree char *about = node_note(file ? file->root : NULL);
    ui_set_text(self->title, title_of(file, self->name));
    ui_set_text(self->about, about);
    g_autoptr(GPtrArray) parts = item_array_new();
    const Registry *registries[] = {&library->traits,     &library->choices, &library->populations,
                                    &library->characters, &library->roles,   &library->events,
                                    &library->rules,      &library->goals,   &library->routines};
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        list_parts(registries[i], file, parts);
    }
    item_list_update(self->parts, parts);
    gtk_widget_set_sensitive(self->add_checked, *taken != NULL);
    gtk_widget_set_visible(self->remove, include != NULL);
}

static void on_toggled(GtkCheckButton *check, MienLibraryBrowser *self)
{
    const char *id = gtk_check_button_get_label(check);
    if (gtk_check_button_get_active(check)) {
        g_hash_table_add(self->checked, g_strdup(id));
    } else {
        g_hash_table_remove(self->checked, id);
    }
    gtk_widget_set_sensitive(self->add_checked, g_hash_table_size(self->checked) > 0);
}

static void on_bind(MienLibraryBrowser *self, GtkListItem *item)
{
    const MienPartItem *part = gtk_list_item_get_item(item);
    GtkWidget *check = ui_describe(gtk_check_button_new_with_label(part->id), part->id);
    GtkWidget *note =
        g_object_new(GTK_TYPE_INSCRIPTION, "text", part->description, "hexpand", true,
                     "tooltip-text", part->description, "text-overflow",
                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "wrap-mode", PANGO_WRAP_CHAR, NULL);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_widget_set_size_request(check, 230, -1);
    gtk_widget_set_valign(note, GTK_ALIGN_CENTER);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                g_hash_table_contains(self->checked, part->id));
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_toggled), self, 0);
    gtk_list_item_set_activatable(item, false);
    gtk_list_item_set_child(item, ui_row(8, check, note, NULL));
}

static void finish(MienLibraryBrowser *self, ChangeKind kind, const char *only)
{
    session_change(self->session, &(Change){kind, .other = self->name, .text = only});
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_add_all(MienLibraryBrowser *self)
{
    finish(self, CHANGE_INCLUDE, NULL);
}

static void on_add_checked(MienLibraryBrowser *self)
{
    g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(self->checked), (GCompareFunc)strcmp);
    g_autoptr(GString) only = g_string_new(NULL);
    for (GList *id = ids; id; id = id->next) {
        g_string_append_printf(only, "%s%s", only->len ? " " : "", (const char *)id->data);
    }
    finish(self, CHANGE_INCLUDE, only->str);
}

static void on_remove(MienLibraryBrowser *self)
{
    finish(self, CHANGE_EXCLUDE, NULL);
}

static Compilation *compile_library(const char *folder, const GPtrArray *names)
{
    g_autoptr(GPtrArray) hrefs = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const char, name, names) {
        g_ptr_array_add(hrefs, g_strconcat("library:", name, NULL));
    }
    g_ptr_array_add(hrefs, NULL);
    g_autoptr(GBytes) bytes = source_including((const char *const *)hrefs->pdata);
    return compile_bytes("library.xml", bytes, &(CompileOptions){.library = folder});
}

static GtkWidget *make_model_list(MienLibraryBrowser *self)
{
    GtkWidget *list = ui_describe(gtk_list_box_new(), "Library models");
    FOR_EACH (const char, name, self->names) {
        bool is_in = file_named(session_project(self->session), name) != NULL;
        g_autofree char *caption = g_strconcat(name, is_in ? " \u00b7 in the project" : "", NULL);
        GtkWidget *row =
            ui_column(0, ui_label(title_of(file_named(self->all->project, name), name), NULL),
                      ui_label(caption, "small"), NULL);
        gtk_list_box_append(GTK_LIST_BOX(list), ui_describe(ui_pad(row, 3), name));
    }
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_widget_set_size_request(list, 230, -1);
    ui_listen(list, "row-selected", G_CALLBACK(show_model), self);
    gtk_list_box_select_row(GTK_LIST_BOX(list),
                            gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), 0));
    return ui_scroll(list);
}

static GtkWidget *make_details(MienLibraryBrowser *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkWidget *add_all = ui_text_button("Add all of it", NULL);
    ui_listen(factory, "bind", G_CALLBACK(on_bind), self);
    ui_listen(add_all, "clicked", G_CALLBACK(on_add_all), self);
    ui_listen(self->add_checked, "clicked", G_CALLBACK(on_add_checked), self);
    ui_listen(self->remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_widget_add_css_class(add_all, "suggested-action");
    gtk_widget_set_sensitive(add_all, self->names->len > 0);
    GtkWidget *parts = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->parts))), factory);
    GtkWidget *scroller = ui_scroll(ui_describe(parts, "Parts"));
    gtk_scrolled_window_set_has_frame(GTK_SCROLLED_WINDOW(scroller), true);
    GtkWidget *buttons =
        ui_row(8, self->remove, ui_grow(ui_label("A part brings what it needs.", "dim-label")),
               self->add_checked, add_all, NULL);
    return ui_grow(ui_pad(ui_column(10, self->title, self->about, scroller, buttons, NULL), 14));
}

static void finalize(GObject *object)
{
    MienLibraryBrowser *self = MIEN_LIBRARY_BROWSER(object);
    compilation_free(self->all);
    g_ptr_array_unref(self->names);
    g_hash_table_unref(self->checked);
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
    self->checked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->title = ui_label("The library was not found", "title-3");
    self->about = ui_paragraph("Set MIEN_LIBRARY to its folder.", NULL);
    self->add_checked = ui_text_button("Add only the ticked parts", NULL);
    self->remove = ui_text_button("Remove", NULL);
    self->parts = item_list_new(mien_part_item_get_type(), item_looks_same);
    gtk_widget_hide(self->remove);
    gtk_widget_set_sensitive(self->add_checked, false);
}

void library_browser_present(GtkWidget *parent, MienSession *session)
{
    MienLibraryBrowser *self =
        g_object_new(mien_library_browser_get_type(), "title", "Library", "modal", true,
                     "transient-for", gtk_widget_get_root(parent), "destroy-with-parent", true,
                     "default-width", 980, "default-height", 660, NULL);
    self->session = g_object_ref(session);
    self->names = library_models(session_library(session));
    self->all = compile_library(session_library(session), self->names);
    GtkWidget *details = make_details(self);
    GtkWidget *body = ui_row(0, make_model_list(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL),
                             details, NULL);
    adw_window_set_content(ADW_WINDOW(self), ui_column(0, adw_header_bar_new(), body, NULL));
    gtk_window_present(GTK_WINDOW(self));
}
