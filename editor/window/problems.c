/* Lists the diagnostics, and shows one among the lines of its file. */
#include "editor/window/problems.h"

#include "editor/model/advice/fixes.h"
#include "editor/model/advice/plain_words.h"
#include "editor/model/labels.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/item_list.h"
#include "editor/widgets/problem_note.h"
#include "editor/window/encoding_dialog.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 100, MOST_WITH_FIXES = 20, LINES_AROUND = 4, LONG_LINE = 100 };

G_DECLARE_FINAL_TYPE(MienProblemItem, mien_problem_item, MIEN, PROBLEM_ITEM, GObject)

struct _MienProblemItem {
    GObject parent_instance;
    const char *severity; /* a static string that names both the icon and its style */
    char *text;
    char *place;
    GPtrArray *fixes; /* or null */
};

static void item_clear(MienProblemItem *row)
{
    g_free(row->text);
    g_free(row->place);
    g_clear_pointer(&row->fixes, g_ptr_array_unref);
}

DEFINE_ITEM_TYPE(MienProblemItem, mien_problem_item, item_clear)

static gboolean item_looks_same(const void *left, const void *right)
{
    const MienProblemItem *a = left;
    const MienProblemItem *b = right;
    /* A fix holds the text of its field, which may have changed even if the message has not. */
    return !a->fixes && !b->fixes && strcmp(a->severity, b->severity) == 0 &&
           strcmp(a->text, b->text) == 0 && strcmp(a->place, b->place) == 0;
}

static MienProblemItem *add_row(GPtrArray *rows, const char *severity, const char *text,
                                const char *place)
{
    MienProblemItem *row = g_object_new(mien_problem_item_get_type(), NULL);
    row->severity = severity;
    row->text = capitalised(text);
    row->place = g_strdup(place);
    g_ptr_array_add(rows, row);
    return row;
}

static char *place_text(const Diagnostic *problem)
{
    g_autofree char *file = g_path_get_basename(problem->path);
    return g_strdup_printf("%s:%u:%u", file, problem->position.line, problem->position.column);
}

static void refresh(MienItemList *list, MienSession *session)
{
    const Project *project = session_project(session);
    const GPtrArray *all = project->diagnostics->list;
    g_autoptr(GPtrArray) rows = item_array_new();
    for (guint i = 0; i < MIN(all->len, MOST_LISTED); i++) {
        const Diagnostic *problem = all->pdata[i];
        g_autofree char *place = place_text(problem);
        g_autofree char *text =
            cast_with_encoding_problem(project, problem)
                ? g_strdup_printf(_("%s: click here to choose its encoding"), problem->message)
                : problem_text(project, problem);
        g_autoptr(GPtrArray) fixes = find_fixes(project, i < MOST_WITH_FIXES ? problem : NULL);
        add_row(rows, severity_text(problem->severity), text, place)->fixes =
            fixes->len > 0 ? g_steal_pointer(&fixes) : NULL;
    }
    if (all->len == 0) {
        add_row(rows, "information", _("No problems"), "");
    } else if (all->len > MOST_LISTED) {
        g_autofree char *rest = g_strdup_printf(_("and %u more"), all->len - MOST_LISTED);
        add_row(rows, "information", rest, "");
    }
    item_list_update(list, rows);
}

static void on_bind(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item,
                    MienSession *session)
{
    const MienProblemItem *row = gtk_list_item_get_item(item);
    g_autofree char *icon_name = g_strconcat("dialog-", row->severity, "-symbolic", NULL);
    GtkWidget *icon = ui_describe(gtk_image_new_from_icon_name(icon_name), row->severity);
    GtkWidget *message =
        g_object_new(GTK_TYPE_INSCRIPTION, "text", row->text, "tooltip-text", row->text, "hexpand",
                     true, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "min-lines",
                     strlen(row->text) > LONG_LINE ? 2 : 1, "yalign", 0.5, NULL);
    GtkWidget *where = gtk_label_new(row->place);
    gtk_widget_add_css_class(icon, row->severity);
    gtk_widget_add_css_class(where, "dim-label");
    gtk_list_item_set_child(
        item,
        ui_pad(ui_row(8, icon, message, fix_buttons_new(session, row->fixes), where, NULL), 3));
}

static void on_activate(GtkWidget *view, guint position)
{
    gtk_widget_activate_action(view, "win.show-problem", "u", position);
}

GtkWidget *problems_new(MienSession *session)
{
    MienItemList *list = item_list_new(mien_problem_item_get_type(), item_looks_same);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), session);
    GtkWidget *view =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(list))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(view), true);
    g_signal_connect(view, "activate", G_CALLBACK(on_activate), NULL);
    ui_listen(session, "compiled", G_CALLBACK(refresh), list);
    GtkWidget *scroller = ui_scroll(ui_describe(view, _("Problem list")));
    g_object_set(scroller, "vexpand", false, "propagate-natural-height", true, "max-content-height",
                 130, NULL);
    return ui_column(0, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), scroller, NULL);
}

static char *lines_around(Source *source, const Diagnostic *problem)
{
    const char *text = source->text;
    uint32_t at = MIN(problem->offset, source->length);
    uint32_t line = problem->position.line + 1;
    while (at > 0 && (text[at - 1] != '\n' || --line + LINES_AROUND > problem->position.line)) {
        at--;
    }
    line = at > 0 ? line : 1;
    GString *lines = g_string_new(NULL);
    for (; at < source->length && line <= problem->position.line + LINES_AROUND; line++) {
        uint32_t indent = 0;
        bool is_it = line == problem->position.line;
        g_autofree char *excerpt =
            place_excerpt((Place){source, is_it ? problem->offset : at}, &indent);
        g_string_append_printf(lines, "%5u  %s\n", line, excerpt);
        if (is_it) {
            g_string_append_printf(lines, "%*s^\n", (int)indent + 7, "");
        }
        at += (uint32_t)strcspn(text + at, "\n") + 1;
    }
    return g_string_free(lines, false);
}

void problem_show_in_file(GtkWidget *parent, const Project *project, const Diagnostic *problem)
{
    g_autofree char *place = place_text(problem);
    g_autofree char *body = g_strdup_printf("%s.\n%s", problem->message, problem->hint);
    AdwMessageDialog *dialog =
        dialog_new(parent, place, body, (const char *[]){"close", _("_Close"), NULL});
    Source *source = list_item(project->sources, problem->file_order);
    if (source) {
        g_autofree char *lines = lines_around(source, problem);
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", lines, "xalign", 0.0,
                                        "css-classes", (const char *[]){"monospace", NULL}, NULL);
        adw_message_dialog_set_extra_child(
            dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "vscrollbar-policy",
                                 GTK_POLICY_NEVER, "width-request", 640, NULL));
    }
    gtk_window_present(GTK_WINDOW(dialog));
}
