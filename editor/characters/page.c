/* Lays out the Characters page, and switches panels as the selection changes. */
#include "editor/characters/page.h"

#include "editor/characters/cast_list.h"
#include "editor/characters/character_panel.h"
#include "editor/characters/compare_panel.h"
#include "editor/characters/grid/grid_panel.h"
#include "editor/characters/grid/import_dialog.h"
#include "editor/characters/population_panel.h"
#include "editor/characters/ties_panel.h"

#include <glib/gi18n.h>

enum { LIST_WIDTH = 220 };

G_DECLARE_FINAL_TYPE(MienCharactersPage, mien_characters_page, MIEN, CHARACTERS_PAGE, AdwBin)

struct _MienCharactersPage {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *list;
    GtkStack *views;
    GtkStack *details; /* the first of the views */
    GtkWidget *character;
    GtkWidget *compare;
    bool has_selected; /* it has led with the first character, which it does only once */
};

G_DEFINE_FINAL_TYPE(MienCharactersPage, mien_characters_page, ADW_TYPE_BIN)

static void show_selected(MienCharactersPage *self)
{
    const char *name = session_selected(self->session, SLOT_CHARACTER).id ? "character" : "nobody";
    bool is_population = session_selected(self->session, SLOT_POPULATION).id != NULL;
    bool has_cast = session_project(self->session)->characters.list->len > 0;
    g_object_set(gtk_stack_get_child_by_name(self->details, "nobody"), "title",
                 has_cast ? _("Nobody is selected") : _("No characters yet"), "description",
                 has_cast ? _("Pick someone from the list to see who they are, and to shape them.")
                          : _("Add them one by one, or bring a whole cast from a spreadsheet."),
                 NULL);
    gtk_stack_set_visible_child_name(self->details, is_population ? "population" : name);
    if (is_population) {
        gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->details));
    }
}

static void select_first(MienCharactersPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || self->has_selected ||
        session_selected(self->session, SLOT_CHARACTER).id ||
        session_selected(self->session, SLOT_POPULATION).id) {
        return;
    }
    FOR_EACH (const Character, character, session_project(self->session)->characters.list) {
        if (character->named.taken && !character->is_archetype && !character->is_thing) {
            self->has_selected = true;
            session_select(self->session, (Address){ELEMENT_CHARACTER, .id = character->named.id});
            return;
        }
    }
}

static void show_details(MienCharactersPage *self)
{
    gtk_stack_set_visible_child(self->views, GTK_WIDGET(self->details));
}

static void on_activated(MienCharactersPage *self)
{
    show_details(self);
    character_panel_focus_sliders(MIEN_CHARACTER_PANEL(self->character));
}

static void on_reveal(MienCharactersPage *self, const Address *address)
{
    if (slot_of(address->element) == SLOT_CHARACTER) {
        show_details(self);
    }
}

static void on_compare(MienCharactersPage *self, const char *const *ids)
{
    gtk_stack_set_visible_child(self->views, self->compare);
    compare_panel_pin(MIEN_COMPARE_PANEL(self->compare), ids);
}

/* The grid lists everyone itself. */
static void on_view(MienCharactersPage *self)
{
    gtk_widget_set_visible(self->list,
                           g_strcmp0(gtk_stack_get_visible_child_name(self->views), "grid") != 0);
}

static void import_sheet(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED GVariant *nothing)
{
    import_dialog_choose(widget, MIEN_CHARACTERS_PAGE(widget)->session);
}

static GtkWidget *make_nobody(void)
{
    GtkWidget *add = ui_text_button(_("Add a character"), "win.add-character");
    GtkWidget *buttons =
        ui_row(12, add, ui_text_button(_("Import a spreadsheet\u2026"), "cast.import"), NULL);
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(add, "suggested-action");
    return g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "system-users-symbolic", "child",
                        buttons, NULL);
}

static GtkWidget *make_switcher(GtkStack *views)
{
    const char *labels[] = {_("Show the card"), _("Show the grid"), _("Show the comparison"),
                            _("Show ties")};
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", views, NULL);
    GtkWidget *tab = gtk_widget_get_first_child(switcher);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++, tab = gtk_widget_get_next_sibling(tab)) {
        ui_describe(tab, labels[i]);
    }
    return switcher;
}

static GtkWidget *make_bar(MienCharactersPage *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Add _Archetype\u2026"), "win.add-archetype");
    g_menu_append(menu, _("Add _Population\u2026"), "win.add-population");
    g_menu_append(menu, _("_Import a Spreadsheet\u2026"), "cast.import");
    GtkWidget *add = g_object_new(ADW_TYPE_SPLIT_BUTTON, "label", _("Add character"), "action-name",
                                  "win.add-character", "menu-model", menu, NULL);
    GtkWidget *inherit = ui_text_button(_("Inherit"), "win.inherit");
    ui_set_tooltip(inherit, _("Add one that is like the selected one"));
    gtk_widget_add_css_class(inherit, "flat");
    GtkCenterBox *bar = GTK_CENTER_BOX(gtk_center_box_new());
    gtk_center_box_set_start_widget(bar, ui_describe(add, _("Add character")));
    gtk_center_box_set_center_widget(bar, make_switcher(self->views));
    gtk_center_box_set_end_widget(
        bar,
        ui_row(4, inherit, ui_icon_button("edit-copy-symbolic", _("Duplicate"), "win.duplicate"),
               ui_icon_button("user-trash-symbolic", _("Delete"), "win.delete"), NULL));
    return ui_pad(GTK_WIDGET(bar), 6);
}

static void mien_characters_page_class_init(MienCharactersPageClass *klass)
{
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "cast.import", NULL, import_sheet);
}

static void mien_characters_page_init(MienCharactersPage *self)
{
    self->details =
        g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, NULL);
    self->views = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false,
                               "vexpand", true, NULL);
}

GtkWidget *characters_page_new(MienSession *session)
{
    MienCharactersPage *self = g_object_new(mien_characters_page_get_type(), NULL);
    GtkWidget *grid = grid_panel_new(session);
    self->session = session;
    self->list = cast_list_new(session);
    self->character = character_panel_new(session);
    self->compare = compare_panel_new(session);
    gtk_widget_set_size_request(self->list, LIST_WIDTH, -1);
    gtk_stack_add_named(self->details, make_nobody(), "nobody");
    gtk_stack_add_named(self->details, self->character, "character");
    gtk_stack_add_named(self->details, population_panel_new(session), "population");
    gtk_stack_add_titled(self->views, GTK_WIDGET(self->details), "card", _("Card"));
    gtk_stack_add_titled(self->views, grid, "grid", _("Grid"));
    gtk_stack_add_titled(self->views, self->compare, "compare", _("Compare"));
    gtk_stack_add_titled(self->views, ties_panel_new(session), "ties", _("Ties"));
    GtkWidget *split =
        ui_split(GTK_ORIENTATION_HORIZONTAL, self->list, GTK_WIDGET(self->views), false);
    adw_bin_set_child(
        ADW_BIN(self),
        ui_column(0, make_bar(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), split, NULL));
    show_selected(self);
    ui_listen(self->views, "notify::visible-child", G_CALLBACK(on_view), self);
    ui_listen(self->list, "activated", G_CALLBACK(on_activated), self);
    ui_listen(grid, "compare", G_CALLBACK(on_compare), self);
    ui_listen(session, "compiled", G_CALLBACK(show_selected), self);
    ui_listen(session, "compiled", G_CALLBACK(select_first), self);
    g_signal_connect_after(self, "map", G_CALLBACK(select_first), NULL);
    ui_listen(session, "selected", G_CALLBACK(show_selected), self);
    ui_listen(session, "reveal", G_CALLBACK(on_reveal), self);
    return GTK_WIDGET(self);
}
