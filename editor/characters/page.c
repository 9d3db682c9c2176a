/* Lays out the Characters page, and switches panels as the selection changes. */
#include "editor/characters/page.h"

#include "editor/characters/cast_table.h"
#include "editor/characters/character_panel.h"
#include "editor/characters/compare_panel.h"
#include "editor/characters/population_panel.h"
#include "editor/characters/ties_panel.h"

static void show_selected(GtkStack *stack, MienSession *session)
{
    const char *name = session_selected(session, SLOT_CHARACTER).id ? "character" : "nobody";
    gtk_stack_set_visible_child_name(
        stack, session_selected(session, SLOT_POPULATION).id ? "population" : name);
}

static GtkWidget *make_nobody(void)
{
    GtkWidget *add = ui_text_button("Add a character", "win.add-character");
    gtk_widget_set_halign(add, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(add, "suggested-action");
    return g_object_new(ADW_TYPE_STATUS_PAGE, "title", "Nobody is selected", "description",
                        "Pick someone from the table to shape them with sliders.", "child", add,
                        NULL);
}

static GtkWidget *make_buttons(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, "Add _Archetype\u2026", "win.add-archetype");
    g_menu_append(menu, "Add _Population\u2026", "win.add-population");
    GtkWidget *add = g_object_new(ADW_TYPE_SPLIT_BUTTON, "label", "Add character", "action-name",
                                  "win.add-character", "menu-model", menu, NULL);
    GtkWidget *inherit = ui_text_button("Inherit", "win.inherit");
    gtk_widget_set_tooltip_text(inherit, "Add one that is like the selected one");
    return ui_pad(ui_row(4, ui_describe(add, "Add character"), inherit,
                         ui_grow(gtk_label_new(NULL)),
                         ui_icon_button("edit-copy-symbolic", "Duplicate", "win.duplicate"),
                         ui_icon_button("user-trash-symbolic", "Delete", "win.delete"), NULL),
                  6);
}

static GtkWidget *with_ties(MienSession *session, GtkWidget *values)
{
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false,
                                   "vexpand", true, NULL);
    gtk_stack_add_titled(stack, values, "values", "Values");
    gtk_stack_add_titled(stack, ties_panel_new(session), "ties", "Ties");
    GtkWidget *switcher =
        g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, "halign", GTK_ALIGN_CENTER, NULL);
    ui_describe(gtk_widget_get_first_child(switcher), "Show values");
    ui_describe(gtk_widget_get_last_child(switcher), "Show ties");
    gtk_widget_add_css_class(switcher, "slim-tabs");
    return ui_column(0, ui_pad(switcher, 4), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), stack,
                     NULL);
}

GtkWidget *characters_page_new(MienSession *session)
{
    GtkWidget *table = cast_table_new(session);
    GtkWidget *compare = compare_panel_new(session);
    gtk_widget_set_vexpand(table, true);
    gtk_widget_set_size_request(compare, -1, 300);
    GtkWidget *left = ui_split(GTK_ORIENTATION_VERTICAL, ui_column(0, table, make_buttons(), NULL),
                               compare, true);
    gtk_widget_set_size_request(left, 400, -1);

    GtkStack *stack =
        g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, NULL);
    gtk_stack_add_named(stack, make_nobody(), "nobody");
    gtk_stack_add_named(stack, character_panel_new(session), "character");
    gtk_stack_add_named(stack, population_panel_new(session), "population");
    ui_listen(session, "compiled", G_CALLBACK(show_selected), stack);
    ui_listen(session, "selected", G_CALLBACK(show_selected), stack);
    return ui_split(GTK_ORIENTATION_HORIZONTAL, left, with_ties(session, GTK_WIDGET(stack)), false);
}
