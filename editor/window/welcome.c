/* Builds the welcome screen, and keeps the list of recent projects. */
#include "editor/window/welcome.h"

#include "editor/model/examples.h"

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
    GtkWidget *list = lost->len ? add_group(column, "Unsaved work") : NULL;
    FOR_EACH (const LostWork, work, lost) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(work->time);
        g_autofree char *detail =
            time ? g_date_time_format(time, "The editor stopped with edits from %x, %H:%M") : NULL;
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
            list = shown++ ? list : add_group(column, "Recent");
            add_row(list, "win.open-path", *path, detail);
        }
    }
}

/* Returns the first sentence of the example's note. */
static char *describe_example(const char *root, const char *library)
{
    g_autoptr(Compilation) example =
        compile_file(root, &(CompileOptions){.library = library}, NULL);
    const File *file = example ? list_item(example->project->files, 0) : NULL;
    char *note = node_note(file ? file->root : NULL);
    char *end = strstr(note, ". ");
    if (end) {
        end[1] = '\0';
    }
    return note;
}

static void add_examples(GtkWidget *column, const char *library)
{
    g_autoptr(GPtrArray) roots = list_examples(library);
    GtkWidget *list = roots->len ? add_group(column, "Examples, opened as copies") : NULL;
    FOR_EACH (const char, root, roots) {
        g_autofree char *detail = describe_example(root, library);
        add_row(list, "win.open-example", root, detail);
    }
}

GtkWidget *welcome_new(const char *library)
{
    GtkWidget *create = ui_text_button("New project", "win.new");
    GtkWidget *open = ui_text_button("Open\u2026", "win.open");
    GtkWidget *buttons = ui_row(12, create, open, NULL);
    gtk_widget_add_css_class(create, "suggested-action");
    gtk_widget_add_css_class(create, "pill");
    gtk_widget_add_css_class(open, "pill");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    GtkWidget *column = ui_column(18, buttons, NULL);
    add_lost_work(column);
    add_recent(column);
    add_examples(column, library);
    return g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", APPLICATION_ID, "title", "Mien", "description",
        "Give game characters a personality and emotions.", "vexpand", true, "child",
        g_object_new(ADW_TYPE_CLAMP, "maximum-size", 520, "child", column, NULL), NULL);
}
