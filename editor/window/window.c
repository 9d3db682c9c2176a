/* The window's type, and the title, toasts and problem count that follow its session. */
#include "editor/model/advice/plain_words.h"
#include "editor/model/preferences.h"
#include "editor/model/untitled.h"
#include "editor/window/private.h"
#include "editor/window/problems.h"
#include "editor/window/welcome.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MienWindow, mien_window, ADW_TYPE_APPLICATION_WINDOW)

MienSession *window_session(MienWindow *window)
{
    return window->session;
}

/* A toast's own title is parsed as markup and cut to one line, so a label is used in its place. */
void window_toast(MienWindow *window, const char *text)
{
    GtkWidget *label = ui_describe(ui_paragraph(text, NULL), _("Notice"));
    gtk_label_set_max_width_chars(GTK_LABEL(label), 90);
    if (window->toast) {
        adw_toast_dismiss(window->toast);
    }
    g_set_weak_pointer(&window->toast,
                       g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", 8, NULL));
    adw_toast_overlay_add_toast(window->toasts, window->toast);
}

static void show_history(GtkWidget *button, const char *verb, const char *label)
{
    g_autofree char *tip = g_strconcat(verb, label ? ": " : NULL, label, NULL);
    gtk_widget_set_tooltip_text(button, tip);
}

static void show_state(MienWindow *window)
{
    const Document *document = session_document(window->session);
    const char *root = document_root(document);
    g_autofree char *name = g_filename_display_basename(root);
    g_autofree char *folder = g_path_get_dirname(root);
    g_autofree char *place =
        is_untitled(root) ? g_strdup(_("Not saved yet")) : g_filename_display_name(folder);
    g_autofree char *title = g_strconcat(document_is_edited(document) ? "\u2022 " : "", name, NULL);
    gtk_window_set_title(GTK_WINDOW(window), title);
    adw_window_title_set_title(window->title, title);
    adw_window_title_set_subtitle(window->title, place);
    show_history(window->undo, _("Undo"), document_undo_label(document));
    show_history(window->redo, _("Redo"), document_redo_label(document));
    const char *edit = document_undo_label(document);
    if (edit && !g_hash_table_contains(window->edit_pages, edit)) {
        g_hash_table_insert(window->edit_pages, g_strdup(edit),
                            adw_view_stack_get_visible_child(window->pages));
    }
    window_update_actions(window);
}

/* A sentence asks for what it lacks in its own place, so that does not count. */
static bool has_errors_to_list(const Project *project)
{
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (problem->severity == SEVERITY_ERROR) {
            g_autofree char *question = problem_question(project, problem);
            if (!question) {
                return true;
            }
        }
    }
    return false;
}

/* In a narrow window the file's name needs the room, so only the number shows. */
static void show_problem_label(MienWindow *window)
{
    const int least_width = 1150;
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    if (!window->session || !session_latest(window->session) || !surface) {
        return;
    }
    const Diagnostics *diagnostics = session_project(window->session)->diagnostics;
    uint32_t count = diagnostics->errors + diagnostics->warnings;
    g_autofree char *label =
        count ? g_strdup_printf(ngettext("%u problem", "%u problems", count), count)
              : g_strdup(_("No problems"));
    g_autofree char *number = g_strdup_printf("%u", count);
    adw_button_content_set_label(window->problem_count,
                                 gdk_surface_get_width(surface) < least_width ? number : label);
}

static void on_realized(MienWindow *window)
{
    ui_listen(gtk_native_get_surface(GTK_NATIVE(window)), "notify::width",
              G_CALLBACK(show_problem_label), window);
}

static void show_problem_count(MienWindow *window)
{
    const Diagnostics *diagnostics = session_project(window->session)->diagnostics;
    uint32_t count = diagnostics->errors + diagnostics->warnings;
    bool has_errors = has_errors_to_list(session_project(window->session));
    const char *icon = diagnostics->errors ? "dialog-error-symbolic" : "dialog-warning-symbolic";
    adw_button_content_set_icon_name(window->problem_count,
                                     count ? icon : "object-select-symbolic");
    show_problem_label(window);
    (diagnostics->errors ? gtk_widget_add_css_class
                         : gtk_widget_remove_css_class)(GTK_WIDGET(window->problem_count), "error");
    /* The list opens by itself at the first error, and closes when no problem is left. */
    if (window->has_listed_errors ? count == 0 : has_errors) {
        gtk_widget_set_visible(GTK_WIDGET(window->problems), count > 0);
    }
    window->has_listed_errors = has_errors;
}

static void remember(MienWindow *window)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    g_autofree char *size = g_strdup_printf(
        "%dx%d%s", width, height, gtk_window_is_maximized(GTK_WINDOW(window)) ? " maximized" : "");
    preference_set(NULL, "size", size);
    const char *root = window->session ? document_root(session_document(window->session)) : NULL;
    if (root && !is_untitled(root)) {
        preference_set(root, "page", adw_view_stack_get_visible_child_name(window->pages));
    }
}

static void restore_size(MienWindow *window)
{
    const guint64 largest = 16384;
    g_autofree char *size = preference_get(NULL, "size");
    char *rest = size;
    guint64 width = size ? g_ascii_strtoull(size, &rest, 10) : 0;
    guint64 height = width && *rest == 'x' ? g_ascii_strtoull(rest + 1, &rest, 10) : 0;
    if (height > 0 && width <= largest && height <= largest) {
        g_object_set(window, "default-width", (int)width, "default-height", (int)height,
                     "maximized", *rest != '\0', NULL);
    }
}

static void restore_page(MienSession *session, GObject *owner)
{
    MienWindow *window = MIEN_WINDOW(owner);
    g_autofree char *page = preference_get(document_root(session_document(session)), "page");
    if (page && adw_view_stack_get_child_by_name(window->pages, page)) {
        adw_view_stack_set_visible_child_name(window->pages, page);
    }
}

void window_take_project(MienWindow *window, const char *path)
{
    MienSession *session = window->session = session_new(path, window->library);
    window_add_pages(window);
    adw_bin_set_child(window->problems, problems_new(session));
    ui_listen(session, "state", G_CALLBACK(show_state), window);
    ui_listen(session, "selected", G_CALLBACK(window_update_actions), window);
    ui_listen(session, "compiled", G_CALLBACK(show_problem_count), window);
    ui_listen(session, "notice", G_CALLBACK(window_toast), window);
    ui_listen(session, "conflict", G_CALLBACK(window_ask_about_conflict), window);
    gtk_stack_set_visible_child_name(window->screens, "project");
    adw_bin_set_child(window->welcome, NULL);
    gtk_widget_show(window->switcher);
    gtk_widget_show(window->project_buttons);
    gtk_widget_show(window->history_buttons);
    show_state(window);
    if (!is_untitled(document_root(session_document(session)))) {
        welcome_remember(document_root(session_document(session)));
    }
    session_after_jobs(session, restore_page, G_OBJECT(window));
    session_when_idle(session, window_offer_lost_work, G_OBJECT(window));
}

static gboolean close_request(GtkWindow *gtk_window)
{
    MienWindow *window = MIEN_WINDOW(gtk_window);
    if (window->session && !window->may_close) {
        window_ask_to_close(window);
        return true;
    }
    remember(window);
    if (window->session) {
        session_close(window->session);
    }
    return GTK_WINDOW_CLASS(mien_window_parent_class)->close_request(gtk_window);
}

/* A change on a network drive may raise no event, so the files are also checked whenever the user
 * comes back to the window. */
static void on_active_changed(MienWindow *window)
{
    if (window->session && gtk_window_is_active(GTK_WINDOW(window))) {
        session_check_disk(window->session);
    }
}

static void dispose(GObject *object)
{
    MienWindow *window = MIEN_WINDOW(object);
    g_clear_weak_pointer(&window->toast);
    if (window->session) {
        session_close(window->session);
    }
    G_OBJECT_CLASS(mien_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    MienWindow *window = MIEN_WINDOW(object);
    g_clear_object(&window->session);
    g_hash_table_unref(window->edit_pages);
    g_free(window->library);
    g_free(window->blob_path);
    G_OBJECT_CLASS(mien_window_parent_class)->finalize(object);
}

static void mien_window_class_init(MienWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/mien/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget_class, MienWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, welcome);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, problems);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, title);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, project_buttons);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, history_buttons);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, undo);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, redo);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, problem_count);
    gtk_widget_class_bind_template_child(widget_class, MienWindow, screens);
}

static void mien_window_init(MienWindow *window)
{
    window->edit_pages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(window));
    window_add_actions(window);
    ui_listen(window->pages, "notify::visible-child", G_CALLBACK(window_update_actions), window);
    g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), NULL);
    g_signal_connect(window, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
}

MienWindow *window_new(AdwApplication *application, const char *library)
{
    MienWindow *window = g_object_new(mien_window_get_type(), "application", application, NULL);
    window->library = g_strdup(library);
    restore_size(window);
    adw_bin_set_child(window->welcome, welcome_new(library));
    return window;
}
