/* Opens, saves, compiles and closes projects, asking first wherever work could be lost. */
#include "editor/model/build.h"
#include "editor/model/play/trainer.h"
#include "editor/model/untitled.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/private.h"
#include "editor/window/welcome.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

static const char *root_of(const MienWindow *window)
{
    return document_root(session_document(window->session));
}

/* Returns the project's folder, or null if there is no project or it is untitled. */
static char *folder_of(const MienWindow *window)
{
    return window->session && !is_untitled(root_of(window)) ? g_path_get_dirname(root_of(window))
                                                            : NULL;
}

/* ---- Opening -------------------------------------------------------------------------------- */

static const char *why_not_openable(const char *path)
{
    g_autoptr(GPtrArray) lost = lost_work_find(path);
    if (g_access(path, R_OK) != 0) {
        return errno == ENOENT && lost->len > 0 ? NULL : g_strerror(errno);
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return _("It is not a file");
    }
    return g_str_has_suffix(path, ".mien") ? _("It is a compiled blob. Open its XML source instead")
                                           : NULL;
}

void window_open(MienWindow *window, const char *path)
{
    g_autofree char *root = real_path(path);
    const char *refusal = why_not_openable(root);
    if (refusal) {
        g_autofree char *name = g_filename_display_name(path);
        g_autofree char *body = g_strdup_printf("%s\n%s.", name, refusal);
        dialog_tell(GTK_WIDGET(window), _("Cannot open the file"), body);
        return;
    }
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    for (GList *other = gtk_application_get_windows(application); other; other = other->next) {
        if (MIEN_IS_WINDOW(other->data) && MIEN_WINDOW(other->data)->session &&
            strcmp(root_of(other->data), root) == 0) {
            gtk_window_present(other->data);
            return;
        }
    }
    window = window->session ? window_new(ADW_APPLICATION(application), window->library) : window;
    window_take_project(window, root);
    gtk_window_present(GTK_WINDOW(window));
}

void window_new_project(MienWindow *window, const char *example)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *root = untitled_create(example, &error);
    if (root) {
        window_open(window, root);
    } else {
        dialog_tell(GTK_WIDGET(window), _("Cannot start a project"), error->message);
    }
}

static void on_project_chosen(GtkWidget *window, const char *path)
{
    if (path) {
        window_open(MIEN_WINDOW(window), path);
    }
}

void window_choose_project(MienWindow *window)
{
    g_autofree char *folder = folder_of(window);
    dialog_choose_file(GTK_WIDGET(window), (FileQuestion){_("Open a project"), NULL, folder,
                                                          "*.xml", on_project_chosen});
}

static void on_lost_work_answer(AdwMessageDialog *dialog, const char *response, MienWindow *window)
{
    const GPtrArray *lost = g_object_get_data(G_OBJECT(dialog), "lost");
    if (strcmp(response, "restore") == 0) {
        session_restore(window->session, lost->pdata[0]);
    } else if (strcmp(response, "discard") == 0) {
        lost_work_discard(lost->pdata[0]);
    }
}

void window_offer_lost_work(MienSession *session, GObject *window)
{
    g_autoptr(GPtrArray) lost = lost_work_find(root_of(MIEN_WINDOW(window)));
    if (lost->len == 0) {
        return;
    }
    const char *body = session_has_moved_on(session, lost->pdata[0])
                           ? _("The editor stopped with edits that were not saved. The files have "
                               "changed on disk since, and "
                               "restoring replaces those changes here; Undo brings them back.")
                           : _("The editor stopped with edits that were not saved.");
    AdwMessageDialog *dialog =
        dialog_new(GTK_WIDGET(window), _("Restore unsaved work?"), body,
                   (const char *[]){"later", _("_Not Now"), "discard", _("_Discard"), "restore",
                                    _("_Restore"), NULL});
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "restore", ADW_RESPONSE_SUGGESTED);
    g_object_set_data_full(G_OBJECT(dialog), "lost", g_steal_pointer(&lost),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_lost_work_answer), window, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* ---- Saving --------------------------------------------------------------------------------- */

static gboolean close_when_free(void *window)
{
    MIEN_WINDOW(window)->may_close = true;
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

/* Closes the window from an idle callback, since GTK ignores a close while it is still handling the
 * request for one. Dialogs outlive the window, so they are detached from it first. */
static void close_soon(MienWindow *window)
{
    g_autoptr(GList) others = gtk_window_list_toplevels();
    for (GList *other = others; other; other = other->next) {
        if (gtk_window_get_transient_for(other->data) == GTK_WINDOW(window)) {
            gtk_window_set_transient_for(other->data, NULL);
        }
    }
    g_idle_add_full(G_PRIORITY_DEFAULT, close_when_free, g_object_ref(window), g_object_unref);
}

static void on_failure_answer(MienWindow *window, const char *response)
{
    if (strcmp(response, "elsewhere") == 0) {
        window_save_as(window);
    } else {
        window->closing = false;
    }
}

static void save_to(MienWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (!session_save(window->session, path, &error)) {
        g_autofree char *cause = g_utf8_make_valid(error->message, -1);
        g_autofree char *body = g_strdup_printf(
            _("%s\n\nYour edits are still here, and the files are as they were."), cause);
        AdwMessageDialog *dialog =
            dialog_new(GTK_WIDGET(window), _("The project was not saved"), body,
                       (const char *[]){"ok", _("_OK"), "elsewhere", _("Save _As\u2026"), NULL});
        ui_listen(dialog, "response", G_CALLBACK(on_failure_answer), window);
        gtk_window_present(GTK_WINDOW(dialog));
        return;
    }
    welcome_remember(root_of(window));
    if (window->closing) {
        close_soon(window);
    }
}

static void on_save_place_chosen(GtkWidget *widget, const char *path)
{
    MienWindow *window = MIEN_WINDOW(widget);
    window->closing &= path != NULL;
    if (path) {
        save_to(window, path);
    }
}

static void ask_where_to_save(G_GNUC_UNUSED MienSession *session, GObject *window)
{
    g_autofree char *name = g_path_get_basename(root_of(MIEN_WINDOW(window)));
    g_autofree char *folder = folder_of(MIEN_WINDOW(window));
    dialog_choose_file(GTK_WIDGET(window), (FileQuestion){_("Save the project"), name, folder,
                                                          "*.xml", on_save_place_chosen});
}

static void save_in_place(MienSession *session, GObject *window)
{
    if (is_untitled(root_of(MIEN_WINDOW(window)))) {
        ask_where_to_save(session, window);
    } else if (session_ask_again(session)) {
        MIEN_WINDOW(window)->closing = false;
    } else {
        save_to(MIEN_WINDOW(window), NULL);
    }
}

void window_save(MienWindow *window)
{
    session_when_idle(window->session, save_in_place, G_OBJECT(window));
}

void window_save_as(MienWindow *window)
{
    session_when_idle(window->session, ask_where_to_save, G_OBJECT(window));
}

static void on_conflict_answer(AdwMessageDialog *dialog, const char *response, MienWindow *window)
{
    if (strcmp(response, "later") != 0) {
        session_resolve(window->session, g_object_get_data(G_OBJECT(dialog), "path"),
                        strcmp(response, "reload") == 0);
    }
}

void window_ask_about_conflict(MienWindow *window, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("%s has changed on disk"), name);
    AdwMessageDialog *dialog = dialog_new(
        GTK_WIDGET(window), heading,
        _("You have edits to it that are not saved. If you reload, Undo brings them back. "
          "If you keep them, saving "
          "will replace what is on disk."),
        (const char *[]){"later", _("Decide _Later"), "reload", _("_Reload"), "keep",
                         _("_Keep My Edits"), NULL});
    /* This dialog can appear while the user is typing, so its default is the answer that changes
     * nothing. */
    adw_message_dialog_set_default_response(dialog, "later");
    g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_conflict_answer), window, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* ---- Closing -------------------------------------------------------------------------------- */

static void on_close_answer(MienWindow *window, const char *response)
{
    window->closing = strcmp(response, "save") == 0;
    if (window->closing) {
        window_save(window);
    } else if (strcmp(response, "discard") == 0) {
        close_soon(window);
    }
}

static void ask_if_edited(MienSession *session, GObject *window)
{
    if (!document_is_edited(session_document(session))) {
        close_soon(MIEN_WINDOW(window));
        return;
    }
    g_autofree char *name = g_filename_display_basename(root_of(MIEN_WINDOW(window)));
    g_autofree char *heading = g_strdup_printf(_("Save your changes to %s?"), name);
    AdwMessageDialog *dialog =
        dialog_new(GTK_WIDGET(window), heading, _("Changes that are not saved will be lost."),
                   (const char *[]){"cancel", _("_Cancel"), "discard", _("_Discard"), "save",
                                    _("_Save"), NULL});
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    ui_listen(dialog, "response", G_CALLBACK(on_close_answer), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_training_answer(MienWindow *window, const char *response)
{
    if (strcmp(response, "close") == 0) {
        session_when_idle(window->session, ask_if_edited, G_OBJECT(window));
    }
}

void window_ask_to_close(MienWindow *window)
{
    if (!trainer_is_running_for(window->session)) {
        session_when_idle(window->session, ask_if_edited, G_OBJECT(window));
        return;
    }
    AdwMessageDialog *dialog =
        dialog_new(GTK_WIDGET(window), _("Close while a policy is training?"),
                   _("The training stops, and its weights are not put in the project."),
                   (const char *[]){"cancel", _("_Keep Training"), "close", _("_Close"), NULL});
    adw_message_dialog_set_response_appearance(dialog, "close", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    ui_listen(dialog, "response", G_CALLBACK(on_training_answer), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* ---- Compiling ------------------------------------------------------------------------------ */

static void on_built(G_GNUC_UNUSED GObject *session, GAsyncResult *result, void *data)
{
    g_autoptr(MienWindow) window = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *report = build_finish(result, &error);
    g_application_release(g_application_get_default());
    if (gtk_widget_get_visible(GTK_WIDGET(window)) && report) {
        window_toast(window, report);
    } else if (gtk_widget_get_visible(GTK_WIDGET(window))) {
        dialog_tell(GTK_WIDGET(window), _("The blob was not written"), error->message);
    }
}

static void on_blob_place_chosen(GtkWidget *widget, const char *path)
{
    MienWindow *window = MIEN_WINDOW(widget);
    if (path) {
        update_string(&window->blob_path, path);
        g_application_hold(g_application_get_default()); /* so that quitting waits for the files */
        build_async(window->session, path, on_built, g_object_ref(window));
    }
}

static void ask_where_to_compile(MienSession *session, GObject *object)
{
    MienWindow *window = MIEN_WINDOW(object);
    if (!session_latest(session)->blob) {
        gtk_widget_show(GTK_WIDGET(window->problems));
        window_toast(window, _("The project has errors. Mend them, then compile."));
        return;
    }
    g_autofree char *stem =
        g_path_get_basename(window->blob_path ? window->blob_path : root_of(window));
    g_autofree char *name = g_strdup_printf("%.*s.mien", (int)strcspn(stem, "."), stem);
    g_autofree char *folder =
        window->blob_path ? g_path_get_dirname(window->blob_path) : folder_of(window);
    dialog_choose_file(GTK_WIDGET(window), (FileQuestion){_("Compile to a blob"), name, folder,
                                                          "*.mien", on_blob_place_chosen});
}

void window_compile(MienWindow *window)
{
    session_when_idle(window->session, ask_where_to_compile, G_OBJECT(window));
}
