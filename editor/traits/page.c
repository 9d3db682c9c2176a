/* Lays out the Traits page and its toolbar. */
#include "editor/traits/page.h"

#include "editor/model/layout.h"
#include "editor/traits/graph.h"
#include "editor/traits/inspector.h"
#include "editor/traits/outline.h"

#define NOBODY "No character"

/* A longer drop-down would be slow to open. Any character can be picked on the Characters page. */
enum { MOST_IN_PICKER = 60 };

struct _MienTraitsPage {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *graph;
    GtkWidget *picker;
    GtkWidget *focus;
    GtkWidget *overview;
    GtkWidget *empty;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienTraitsPage, mien_traits_page, ADW_TYPE_BIN)

static void refresh(MienTraitsPage *self)
{
    const Project *project = session_project(self->session);
    const char *picked = session_selected(self->session, SLOT_CHARACTER).id;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_add(ids, NOBODY);
    FOR_EACH (const Character, character, project->characters.list) {
        bool is_offered = !character->is_thing && ids->len <= MOST_IN_PICKER;
        if (character->named.taken && (is_offered || character->named.id == picked)) {
            g_ptr_array_add(ids, (void *)character->named.id);
        }
    }
    self->syncing = true;
    ui_update_picker(self->picker, ids, picked);
    self->syncing = false;
    bool has_many = project->numbered->len > FEW_TRAITS;
    gtk_widget_set_visible(self->focus, has_many);
    gtk_widget_set_visible(self->overview, has_many);
    gtk_widget_set_visible(self->empty,
                           session_latest(self->session) && project->traits.list->len == 0);
    bool is_unreadable = project->files->len == 0;
    adw_status_page_set_title(ADW_STATUS_PAGE(self->empty),
                              is_unreadable ? "This file cannot be read" : "No traits yet");
    adw_status_page_set_description(
        ADW_STATUS_PAGE(self->empty),
        is_unreadable
            ? "Mend the problem below in a text editor. The file reloads when it is saved."
            : "A trait belongs to a model. Take a ready-made model from the library, or add your "
              "own.");
    gtk_widget_set_visible(adw_status_page_get_child(ADW_STATUS_PAGE(self->empty)), !is_unreadable);
}

static void on_picked(MienTraitsPage *self)
{
    if (!self->syncing) {
        bool is_nobody = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->picker)) == 0;
        session_select(self->session, (Address){ELEMENT_CHARACTER,
                                                .id = is_nobody ? NULL : ui_picked(self->picker)});
    }
}

static void on_focus_toggled(MienTraitsPage *self)
{
    graph_set_focus(MIEN_GRAPH(self->graph),
                    gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->focus)));
}

static void on_overview(MienTraitsPage *self)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->focus), true);
    session_select(self->session, (Address){ELEMENT_TRAIT, .id = NULL});
}

static GtkWidget *make_toolbar(MienTraitsPage *self)
{
    self->picker = ui_picker_new("Show the values of");
    self->overview = ui_icon_button("view-grid-symbolic", "All models (Escape)", NULL);
    self->focus = ui_describe(gtk_toggle_button_new_with_label("Focus"), "Focus");
    g_object_set(self->focus, "active", true, "tooltip-text",
                 "Show only what feeds the selection, and what it feeds", NULL);
    ui_listen(self->picker, "notify::selected", G_CALLBACK(on_picked), self);
    ui_listen(self->focus, "toggled", G_CALLBACK(on_focus_toggled), self);
    ui_listen(self->overview, "clicked", G_CALLBACK(on_overview), self);
    GtkWidget *bar =
        ui_row(4, self->picker, ui_grow(gtk_label_new(NULL)), self->overview, self->focus,
               ui_icon_button("zoom-out-symbolic", "Zoom out", "win.zoom-out"),
               ui_icon_button("zoom-in-symbolic", "Zoom in", "win.zoom-in"),
               ui_icon_button("zoom-fit-best-symbolic", "Fit", "win.fit"), NULL);
    gtk_widget_add_css_class(bar, "toolbar");
    return bar;
}

static GtkWidget *make_canvas(MienTraitsPage *self)
{
    GtkWidget *library = ui_text_button("Browse the library", "win.library");
    GtkWidget *buttons = ui_row(8, library, ui_text_button("Add a model", "win.add-model"),
                                ui_text_button("Add a trait", "win.add-trait"), NULL);
    gtk_widget_add_css_class(library, "suggested-action");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    self->empty = g_object_new(ADW_TYPE_STATUS_PAGE, "child", buttons, NULL);
    self->graph = graph_new(self->session);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->graph, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
    return ui_column(0, make_toolbar(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), overlay,
                     NULL);
}

static GtkWidget *make_sidebar(MienSession *session)
{
    GtkWidget *outline = trait_outline_new(session);
    GtkWidget *buttons =
        ui_row(0, ui_icon_button("list-add-symbolic", "Add trait", "win.add-trait"),
               ui_icon_button("folder-new-symbolic", "Add model", "win.add-model"),
               ui_icon_button("accessories-dictionary-symbolic", "Library", "win.library"),
               ui_grow(gtk_label_new(NULL)),
               ui_icon_button("edit-copy-symbolic", "Duplicate", "win.duplicate"),
               ui_icon_button("user-trash-symbolic", "Delete", "win.delete"), NULL);
    gtk_widget_set_vexpand(outline, true);
    GtkWidget *sidebar = ui_column(0, outline, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                                   ui_pad(buttons, 4), NULL);
    gtk_widget_set_size_request(sidebar, 216, -1);
    return sidebar;
}

static void mien_traits_page_class_init(G_GNUC_UNUSED MienTraitsPageClass *klass)
{
}

static void mien_traits_page_init(G_GNUC_UNUSED MienTraitsPage *self)
{
}

GtkWidget *traits_page_new(MienSession *session)
{
    MienTraitsPage *self = g_object_new(mien_traits_page_get_type(), NULL);
    GtkWidget *inspector = trait_inspector_new(session);
    self->session = session;
    gtk_widget_set_size_request(inspector, 316, -1);
    GtkWidget *work = ui_split(GTK_ORIENTATION_HORIZONTAL, make_canvas(self), inspector, true);
    adw_bin_set_child(ADW_BIN(self),
                      ui_split(GTK_ORIENTATION_HORIZONTAL, make_sidebar(session), work, false));
    refresh(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
