/* The window's actions, and the conditions under which each is enabled. */
#include "editor/model/examples.h"
#include "editor/traits/graph.h"
#include "editor/traits/library_browser.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/element_editor.h"
#include "editor/window/encoding_dialog.h"
#include "editor/window/file_dialog.h"
#include "editor/window/private.h"
#include "editor/window/problems.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25

typedef enum Need {
    NEEDS_NOTHING,
    NEEDS_PROJECT,
    NEEDS_TEXT,
    NEEDS_ELEMENT,
    NEEDS_SELECTION,
    NEEDS_OWN,
    NEEDS_OWN_ELEMENT,
    NEEDS_ID,
    NEEDS_HEIR,
    NEEDS_GRAPH,
    NEEDS_UNDO,
    NEEDS_REDO
} Need;

Address window_selection(const MienWindow *window)
{
    Slot slot = window_slot(window);
    if (slot == SLOT_CHARACTER && session_selected(window->session, SLOT_POPULATION).id) {
        slot = SLOT_POPULATION;
    }
    return slot == SLOT_COUNT ? (Address){.id = NULL} : session_selected(window->session, slot);
}

static void add(MienWindow *window, Element element, const char *within)
{
    window_show_slot(window, element == ELEMENT_THING ? SLOT_BEHAVIOUR : slot_of(element));
    dialog_add(GTK_WIDGET(window), window->session, element, within);
}

static void add_model(MienWindow *window)
{
    add(window, ELEMENT_MODEL, NULL);
}

/* Adds a trait to the selected model if that is the project's own, or else to the project's only
 * model. */
static void add_trait(MienWindow *window)
{
    const Project *project = session_project(window->session);
    Address subject = session_selected(window->session, SLOT_SUBJECT);
    const Named *selected = address_named(project, subject);
    const Model *wanted = selected && subject.element == ELEMENT_TRAIT
                              ? ((const Trait *)selected)->model
                              : (const Model *)selected;
    const Model *found = NULL;
    guint own_count = 0;
    FOR_EACH (const Model, model, project->models.list) {
        if (!source_is_library(project, model->named.place.source)) {
            found = own_count++ == 0 || model == wanted ? model : found;
        }
    }
    if (found && (found == wanted || own_count == 1)) {
        add(window, ELEMENT_TRAIT, found->named.id);
    } else {
        window_toast(
            window,
            found
                ? _("Select one of your own models first, for the trait to go in.")
                : _("Add a model first: a trait belongs to one, and the library's are read-only."));
    }
}

static void add_character(MienWindow *window)
{
    add(window, ELEMENT_CHARACTER, NULL);
}

static void add_archetype(MienWindow *window)
{
    add(window, ELEMENT_ARCHETYPE, NULL);
}

static void add_population(MienWindow *window)
{
    add(window, ELEMENT_POPULATION, NULL);
}

static void inherit(MienWindow *window)
{
    Address parent = window_selection(window);
    add(window, parent.element == ELEMENT_ARCHETYPE ? ELEMENT_CHARACTER : parent.element,
        parent.id);
}

static void rename_selection(MienWindow *window)
{
    dialog_rename(GTK_WIDGET(window), window->session, window_selection(window));
}

static void duplicate_selection(MienWindow *window)
{
    g_signal_emit_by_name(window->session, "flush");
    session_change(window->session, &(Change){CHANGE_DUPLICATE, .at = window_selection(window)});
}

static void delete_selection(MienWindow *window)
{
    dialog_delete(GTK_WIDGET(window), window->session, window_selection(window));
}

static void add_file(MienWindow *window)
{
    file_dialog_present(GTK_WIDGET(window), window->session, (Address){.id = NULL});
}

static void move_selection(MienWindow *window)
{
    g_signal_emit_by_name(window->session, "flush");
    file_dialog_present(GTK_WIDGET(window), window->session, window_selection(window));
}

static void browse_library(MienWindow *window)
{
    library_browser_present(GTK_WIDGET(window), window->session);
}

static void show_all_fields(MienWindow *window)
{
    element_window_present(GTK_WIDGET(window), window->session, window_selection(window));
}

/* A search's text is not part of the project, so it has its own undo history. */
static bool passed_to_search(MienWindow *window, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    bool is_search = focus && gtk_widget_get_ancestor(focus, GTK_TYPE_SEARCH_ENTRY);
    if (is_search) {
        gtk_widget_activate_action(focus, action, NULL);
    }
    return is_search;
}

/* An edit that was made on another page may not show on this one. */
static bool is_out_of_sight(MienWindow *window, const char *edit)
{
    return edit && g_hash_table_lookup(window->edit_pages, edit) !=
                       adw_view_stack_get_visible_child(window->pages);
}

static void undo(MienWindow *window)
{
    if (!passed_to_search(window, "text.undo")) {
        const char *edit = document_undo_label(session_document(window->session));
        if (is_out_of_sight(window, edit)) {
            session_notice(window->session, _("Undone: %s"), edit);
        }
        session_undo(window->session);
    }
}

static void redo(MienWindow *window)
{
    if (!passed_to_search(window, "text.redo")) {
        const char *edit = document_redo_label(session_document(window->session));
        if (is_out_of_sight(window, edit)) {
            session_notice(window->session, _("Redone: %s"), edit);
        }
        session_redo(window->session);
    }
}

static void find(MienWindow *window)
{
    GtkWidget *search = ui_find_type(GTK_WIDGET(window->pages), GTK_TYPE_SEARCH_ENTRY);
    if (search) {
        gtk_widget_grab_focus(search);
    }
}

/* A factor of 0 fits the graph. It is not there while the page shows the matrix. */
static void zoom_graph(MienWindow *window, double factor)
{
    void *graph =
        ui_find_type(adw_view_stack_get_visible_child(window->pages), mien_graph_get_type());
    if (graph && factor > 0) {
        graph_zoom(graph, factor);
    } else if (graph) {
        graph_fit(graph);
    }
}

static void zoom_in(MienWindow *window)
{
    zoom_graph(window, ZOOM_STEP);
}

static void zoom_out(MienWindow *window)
{
    zoom_graph(window, 1 / ZOOM_STEP);
}

static void fit(MienWindow *window)
{
    zoom_graph(window, 0);
}

static void toggle_problems(MienWindow *window)
{
    gtk_widget_set_visible(GTK_WIDGET(window->problems),
                           !gtk_widget_get_visible(GTK_WIDGET(window->problems)));
}

static void on_manual_shown(GObject *window, GAsyncResult *result, void *data)
{
    g_autofree char *path = data;
    g_autoptr(GError) error = NULL;
    if (!gtk_show_uri_full_finish(GTK_WINDOW(window), result, &error)) {
        g_autofree char *body = g_strdup_printf(_("It is at %s.\n%s"), path, error->message);
        dialog_tell(GTK_WIDGET(window), _("The manual could not be opened"), body);
    }
}

/* Opens the manual's page about the editor's page, or its contents from the welcome screen. */
static void show_help(MienWindow *window)
{
    static const char *const pages[SLOT_COUNT + 1] = {
        [SLOT_SUBJECT] = "guide/editor.md",
        [SLOT_CHARACTER] = "guide/editor-characters.md",
        [SLOT_BEHAVIOUR] = "guide/editor-behaviour.md",
        [SLOT_SCENARIO] = "guide/editor-scenarios.md",
        [SLOT_COUNT] = "guide/editor-playtest.md",
    };
    g_autofree char *path =
        find_manual(window->library, window->session ? pages[window_slot(window)] : "README.md");
    if (!path) {
        window_toast(window, _("The manual is not installed."));
        return;
    }
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri_full(GTK_WINDOW(window), uri, GDK_CURRENT_TIME, NULL, on_manual_shown,
                      g_filename_display_name(path));
}

static void new_project(MienWindow *window)
{
    window_new_project(window, NULL);
}

static const struct {
    const char *name;
    void (*run)(MienWindow *window);
    Need need;
} commands[] = {
    {"new", new_project, NEEDS_NOTHING},
    {"open", window_choose_project, NEEDS_NOTHING},
    {"help", show_help, NEEDS_NOTHING},
    {"save", window_save, NEEDS_PROJECT},
    {"save-as", window_save_as, NEEDS_TEXT},
    {"compile", window_compile, NEEDS_PROJECT},
    {"undo", undo, NEEDS_UNDO},
    {"redo", redo, NEEDS_REDO},
    {"add-model", add_model, NEEDS_TEXT},
    {"add-trait", add_trait, NEEDS_TEXT},
    {"add-character", add_character, NEEDS_TEXT},
    {"add-archetype", add_archetype, NEEDS_TEXT},
    {"add-population", add_population, NEEDS_TEXT},
    {"library", browse_library, NEEDS_TEXT},
    {"inherit", inherit, NEEDS_HEIR},
    {"rename", rename_selection, NEEDS_ID},
    {"duplicate", duplicate_selection, NEEDS_SELECTION},
    {"delete", delete_selection, NEEDS_OWN},
    {"add-file", add_file, NEEDS_TEXT},
    {"move", move_selection, NEEDS_OWN_ELEMENT},
    {"all-fields", show_all_fields, NEEDS_ELEMENT},
    {"find", find, NEEDS_PROJECT},
    {"problems", toggle_problems, NEEDS_PROJECT},
    {"zoom-in", zoom_in, NEEDS_GRAPH},
    {"zoom-out", zoom_out, NEEDS_GRAPH},
    {"fit", fit, NEEDS_GRAPH},
};

static bool is_met(const MienWindow *window, Need need)
{
    if (need == NEEDS_NOTHING || !window->session) {
        return need == NEEDS_NOTHING;
    }
    const Project *project = session_project(window->session);
    Address selected = window_selection(window);
    bool is_part = selected.id && address_element(selected) != ELEMENT_MIEN;
    bool is_own = is_part && !address_is_library(project, selected);
    switch (need) {
    case NEEDS_TEXT:
        return project->files->len > 0;
    case NEEDS_ELEMENT:
        return address_node(project, selected) != NULL;
    case NEEDS_SELECTION:
        return is_part;
    case NEEDS_OWN:
        return is_own;
    case NEEDS_OWN_ELEMENT:
        return is_own && address_node(project, selected);
    case NEEDS_ID:
        return is_own && field_named(address_element(selected), "id");
    case NEEDS_HEIR:
        return is_part && address_depth(selected) == 0 && field_named(selected.element, "like");
    case NEEDS_GRAPH:
        return window_slot(window) == SLOT_SUBJECT;
    case NEEDS_UNDO:
        return document_undo_label(session_document(window->session)) != NULL;
    case NEEDS_REDO:
        return document_redo_label(session_document(window->session)) != NULL;
    default:
        return true;
    }
}

void window_update_actions(MienWindow *window)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), commands[i].name);
        if (action) {
            g_simple_action_set_enabled(G_SIMPLE_ACTION(action), is_met(window, commands[i].need));
        }
    }
}

static void on_open_path(G_GNUC_UNUSED GSimpleAction *action, GVariant *path, void *window)
{
    g_autofree char *copy = g_variant_dup_bytestring(path, NULL);
    window_open(window, copy);
}

static void on_open_example(G_GNUC_UNUSED GSimpleAction *action, GVariant *path, void *window)
{
    window_new_project(window, g_variant_get_bytestring(path));
}

static void on_show_problem(G_GNUC_UNUSED GSimpleAction *action, GVariant *number, void *data)
{
    MienWindow *window = data;
    g_autoptr(Snapshot) snapshot = snapshot_ref(session_latest(window->session));
    const Diagnostic *problem =
        list_item(snapshot->project->diagnostics->list, g_variant_get_uint32(number));
    Field field = FIELD_END;
    Address address =
        problem ? address_of_problem(snapshot->project, problem, &field) : (Address){0};
    const Node *cast = problem ? cast_with_encoding_problem(snapshot->project, problem) : NULL;
    if (cast) {
        encoding_dialog_present(GTK_WIDGET(window), window->session, cast);
    } else if (address.id) {
        session_reveal(window->session, address, field);
    } else if (problem) {
        problem_show_in_file(GTK_WIDGET(window), snapshot->project, problem);
    }
}

static void on_page(G_GNUC_UNUSED GSimpleAction *action, GVariant *number, void *window)
{
    /* Otherwise the focus would pass to the new page's search, which would then take Ctrl+Z. */
    gtk_window_set_focus(window, NULL);
    window_turn_to(window, g_variant_get_int32(number));
}

static void on_add(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *data)
{
    MienWindow *window = data;
    Element element = element_named(g_variant_get_string(name, NULL));
    if (element != ELEMENT_COUNT && is_met(window, NEEDS_TEXT)) {
        add(window, element, NULL);
    }
}

void window_add_actions(MienWindow *window)
{
    static const GActionEntry with_targets[] = {
        {"open-path", on_open_path, .parameter_type = "ay"},
        {"open-example", on_open_example, .parameter_type = "ay"},
        {"page", on_page, .parameter_type = "i"},
        {"add", on_add, .parameter_type = "s"},
        {"show-problem", on_show_problem, .parameter_type = "u"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_targets, G_N_ELEMENTS(with_targets),
                                    window);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
    window_update_actions(window);
}
