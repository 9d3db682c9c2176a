/* Offers the project's files and a new one, and acts on the answer. */
#include "editor/window/file_dialog.h"

#include "editor/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct FileChoice {
    MienSession *session;
    AdwMessageDialog *dialog;
    Address moved;
    GPtrArray *paths; /* of the files in the picker, before its last line */
    GtkWidget *picker;
    GtkWidget *entry;
} FileChoice;

static void choice_free(void *data)
{
    FileChoice *choice = data;
    g_object_unref(choice->session);
    address_clear(&choice->moved);
    g_ptr_array_unref(choice->paths);
    g_free(choice);
}

/* Returns null if a new file is picked. */
static const char *picked_path(const FileChoice *choice)
{
    return list_item(choice->paths, gtk_drop_down_get_selected(GTK_DROP_DOWN(choice->picker)));
}

static void update(FileChoice *choice)
{
    bool is_named = *gtk_editable_get_text(GTK_EDITABLE(choice->entry));
    gtk_widget_set_visible(choice->entry, !picked_path(choice));
    adw_message_dialog_set_response_enabled(choice->dialog, "go", picked_path(choice) || is_named);
}

static void on_answer(FileChoice *choice, const char *response)
{
    if (strcmp(response, "go") != 0) {
        return;
    }
    g_autofree char *path =
        picked_path(choice)
            ? g_strdup(picked_path(choice))
            : session_add_file(choice->session, gtk_editable_get_text(GTK_EDITABLE(choice->entry)));
    if (path && choice->moved.id) {
        session_change(choice->session, &(Change){CHANGE_MOVE, choice->moved, .other = path});
    }
}

static void list_files(FileChoice *choice, const Node *moved)
{
    const Project *project = session_project(choice->session);
    g_autofree char *folder = g_path_get_dirname(document_root(session_document(choice->session)));
    g_autoptr(GFile) base = g_file_new_for_path(folder);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const File, file, project->files) {
        if (moved && file->root && file->source != moved->source &&
            !source_is_library(project, file->source)) {
            g_autoptr(GFile) place = g_file_new_for_path(file->source->path);
            g_autofree char *relative = g_file_get_relative_path(base, place);
            g_ptr_array_add(names,
                            g_filename_display_name(relative ? relative : file->source->path));
            g_ptr_array_add(choice->paths, g_strdup(file->source->path));
        }
    }
    g_ptr_array_add(names, g_strdup(_("A new file")));
    ui_update_picker(choice->picker, names, NULL);
    gtk_widget_set_visible(choice->picker, choice->paths->len > 0);
}

void file_dialog_present(GtkWidget *parent, MienSession *session, Address moved)
{
    const Project *project = session_project(session);
    const Node *node = address_node(project, moved);
    while (node && node->parent && node->parent->parent) {
        node = node->parent; /* a trait goes with its model */
    }
    FileChoice *choice = g_new0(FileChoice, 1);
    address_keep(&choice->moved, address_of_node(project, node));
    g_autofree char *title = node ? address_title(project, choice->moved) : NULL;
    g_autofree char *heading =
        node ? g_strdup_printf(_("Move %s to another file"), title) : g_strdup(_("New file"));
    choice->session = g_object_ref(session);
    choice->paths = g_ptr_array_new_with_free_func(g_free);
    choice->picker = ui_picker_new(_("File"));
    choice->entry = ui_describe(g_object_new(GTK_TYPE_ENTRY, "activates-default", true,
                                             "placeholder-text", _("A name, such as cast"), NULL),
                                _("Name of the new file"));
    choice->dialog = dialog_new(
        parent, heading, _("A new file is made beside the main one, which then includes it."),
        (const char *[]){"cancel", _("_Cancel"), "go", node ? _("_Move") : _("C_reate"), NULL});
    list_files(choice, node);
    adw_message_dialog_set_response_appearance(choice->dialog, "go", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_extra_child(choice->dialog,
                                       ui_column(6, choice->picker, choice->entry, NULL));
    g_object_set_data_full(G_OBJECT(choice->dialog), "choice", choice, choice_free);
    g_signal_connect_swapped(choice->dialog, "response", G_CALLBACK(on_answer), choice);
    g_signal_connect_swapped(choice->picker, "notify::selected", G_CALLBACK(update), choice);
    g_signal_connect_swapped(choice->entry, "changed", G_CALLBACK(update), choice);
    update(choice);
    gtk_window_present(GTK_WINDOW(choice->dialog));
    gtk_widget_grab_focus(choice->paths->len ? choice->picker : choice->entry);
}
