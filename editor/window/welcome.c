/* Builds the welcome screen, and keeps the list of recent projects. */
#include "editor/window/welcome.h"

#include "editor/model/examples.h"
#include "editor/window/example_card.h"

#include <glib/gi18n.h>

enum { MOST_RECENT = 5 };

/* The file has a path on each line, newest first. */
static char *recent_file(void)
{
    g_autofree char *folder = state_folder(NULL);
    return g_build_filename(folder, "recent", NULL);
}

static char **read_recent(void)
{
    g_autofree char *path = recent_file();
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return g_strsplit(text ? text : "", "\n", -1);
}

void welcome_remember(const char *root)
{
    g_auto(GStrv) old = read_recent();
    g_autoptr(GString) text = g_string_new(root);
    for (guint i = 0; old[i] && i < 4 * MOST_RECENT; i++) {
        if (strcmp(old[i], root) != 0) {
            g_string_append_printf(text, "\n%s", old[i]);
        }
    }
    g_autofree char *path = recent_file();
    g_file_set_contents_full(path, text->str, -1,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0600, NULL);
}

static GtkWidget *add_group(GtkWidget *column, const char *title)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "css-classes", (const char *[]){"boxed-list", NULL}, NULL);
    gtk_box_append(GTK_BOX(column), ui_column(6, ui_label(title, "heading"), list, NULL));
    return list;
}

static void add_row(GtkWidget *list, const char *action, const char *path, const char *detail)
{
    g_autofree char *name = g_filename_display_basename(path);
    GtkWidget *row = gtk_list_box_row_new();
    gtk_list_box_row_set_child(
        GTK_LIST_BOX_ROW(row),
        ui_pad(ui_column(2, ui_label(name, NULL), ui_label(detail, "small"), NULL), 8));
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), g_variant_new_bytestring(path));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
    gtk_list_box_append(GTK_LIST_BOX(list), ui_describe(row, name));
}

static void add_lost_work(GtkWidget *column)
{
    g_autoptr(GPtrArray) lost = lost_work_find(NULL);
    GtkWidget *list = lost->len ? add_group(column, _("Unsaved work")) : NULL;
    FOR_EACH (const LostWork, work, lost) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(work->time);
        g_autofree char *detail =
            time ? g_date_time_format(time, _("The editor stopped with edits from %x, %H:%M"))
                 : NULL;
        add_row(list, "win.open-path", work->root, detail);
    }
}

static void add_recent(GtkWidget *column)
{
    g_auto(GStrv) paths = read_recent();
    GtkWidget *list = NULL;
    guint shown = 0;
    for (char **path = paths; *path && shown < MOST_RECENT; path++) {
        if (g_file_test(*path, G_FILE_TEST_IS_REGULAR)) {
            g_autofree char *folder = g_path_get_dirname(*path);
            g_autofree char *detail = g_filename_display_name(folder);
            list = shown++ ? list : add_group(column, _("Recent"));
            add_row(list, "win.open-path", *path, detail);
        }
    }
}

/* Frees the list of roots. */
static void add_cards(GtkWidget *column, const char *title, GPtrArray *roots, const char *library)
{
    if (roots->len > 0) {
        GtkWidget *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                       "homogeneous", true, "row-spacing", 6, "column-spacing", 6,
                                       "max-children-per-line", 3, NULL);
        FOR_EACH (const char, root, roots) {
            gtk_flow_box_append(GTK_FLOW_BOX(flow),
                                g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", false, "child",
                                             example_card_new(root, library), NULL));
        }
        gtk_box_append(GTK_BOX(column), ui_column(6, ui_label(title, "heading"), flow, NULL));
    }
    g_ptr_array_unref(roots);
}

static GtkWidget *make_banner(void)
{
    GtkWidget *create = ui_text_button(_("New project"), "win.new");
    GtkWidget *open = ui_text_button(_("Open\u2026"), "win.open");
    GtkWidget *buttons = ui_row(12, create, open, NULL);
    gtk_widget_add_css_class(create, "suggested-action");
    gtk_widget_add_css_class(create, "pill");
    gtk_widget_add_css_class(open, "pill");
    GtkWidget *words = ui_column(
        2, ui_label("Mien", "title-1"),
        ui_paragraph(_("Give game characters a personality and emotions."), "dim-label"), NULL);
    gtk_widget_set_valign(buttons, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    return ui_row(18,
                  g_object_new(GTK_TYPE_IMAGE, "icon-name", APPLICATION_ID, "pixel-size", 80, NULL),
                  ui_grow(words), buttons, NULL);
}

GtkWidget *welcome_new(const char *library)
{
    GtkWidget *column = ui_column(24, make_banner(), NULL);
    add_lost_work(column);
    add_recent(column);
    add_cards(column, _("Start from a template"), list_templates(library), library);
    add_cards(column, _("Open a copy of an example"), list_examples(library), library);
    return ui_scroll(g_object_new(ADW_TYPE_CLAMP, "maximum-size", 920, "tightening-threshold", 920,
                                  "child", ui_pad(column, 24), NULL));
}
