/* Lays out the Traits page and its toolbar. */
#include "editor/traits/page.h"

#include "editor/traits/graph.h"
#include "editor/traits/inspector.h"
#include "editor/traits/outline.h"
#include "editor/traits/weights_view.h"

#include <glib/gi18n.h>

/* The outline folds away if it would leave the rest less room than this. */
enum { LEAST_WORK_WIDTH = 860, OUTLINE_WIDTH = 208, INSPECTOR_WIDTH = 316 };

/* A longer drop-down would be slow to open. Any character can be picked on the Characters page. */
enum { MOST_IN_PICKER = 60 };

struct _MienTraitsPage {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *graph;
    GtkWidget *picker;
    GPtrArray *offered; /* the characters in the picker, after its first line */
    GtkWidget *search;
    AdwFlap *flap;
    GtkWidget *views;
    GtkWidget *zoom;
    GtkWidget *overview;
    GtkWidget *empty;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienTraitsPage, mien_traits_page, ADW_TYPE_BIN)

static void refresh(MienTraitsPage *self)
{
    const Project *project = session_project(self->session);
    const char *picked = session_selected(self->session, SLOT_CHARACTER).id;
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    guint position = 0;
    g_ptr_array_add(titles, _("No character"));
    g_ptr_array_set_size(self->offered, 0);
    FOR_EACH (Character, character, project->characters.list) {
        bool is_picked = character->named.id == picked;
        bool is_offered = !character->is_thing && titles->len <= MOST_IN_PICKER;
        if (character->named.taken && (is_offered || is_picked)) {
            position = is_picked ? titles->len : position;
            g_ptr_array_add(titles, (void *)named_title(&character->named));
            g_ptr_array_add(self->offered, character);
        }
    }
    self->syncing = true;
    ui_update_picker(self->picker, titles, titles->pdata[position]);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->picker), position); /* two may share a name */
    self->syncing = false;
    bool is_empty = session_latest(self->session) && project->models.list->len == 0;
    bool is_unreadable = project->files->len == 0;
    gtk_widget_set_visible(self->empty, is_empty);
    gtk_widget_set_visible(self->zoom, !is_empty);
    g_object_set(self->empty, "title",
                 is_unreadable ? _("This file cannot be read") : _("No traits yet"), "description",
                 is_unreadable ? _("Mend the problem below in a text editor. The file reloads when "
                                   "it is saved.")
                               : _("A trait belongs to a model. Take ready-made models from the "
                                   "library, or add your own."),
                 NULL);
    gtk_widget_set_visible(adw_status_page_get_child(ADW_STATUS_PAGE(self->empty)), !is_unreadable);
}

static void on_picked(MienTraitsPage *self)
{
    if (!self->syncing) {
        const Named *picked =
            list_item(self->offered, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->picker)) - 1);
        session_select(self->session,
                       (Address){ELEMENT_CHARACTER, .id = picked ? picked->id : NULL});
    }
}

static void on_laid_out(MienTraitsPage *self)
{
    gtk_widget_set_visible(self->overview, graph_is_narrowed(MIEN_GRAPH(self->graph)));
}

static void unfold_all(MienGraph *graph)
{
    graph_fold_all(graph, true);
}

static void fold_all(MienGraph *graph)
{
    graph_fold_all(graph, false);
}

/* In a narrow window the outline lies over the graph, and only while it is being searched. */
static void on_search_changed(MienTraitsPage *self)
{
    if (adw_flap_get_folded(self->flap)) {
        adw_flap_set_reveal_flap(self->flap, *gtk_editable_get_text(GTK_EDITABLE(self->search)));
    }
}

static void on_search_entered(MienTraitsPage *self)
{
    if (adw_flap_get_folded(self->flap)) {
        adw_flap_set_reveal_flap(self->flap, false);
    }
}

static GtkWidget *labelled_button(const char *icon, const char *text, const char *label,
                                  const char *action)
{
    GtkWidget *button = ui_icon_button(icon, label, action);
    gtk_button_set_child(GTK_BUTTON(button), g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                          icon, "label", text, NULL));
    return button;
}

static GtkWidget *make_toolbar(MienTraitsPage *self)
{
    GtkWidget *outline = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "sidebar-show-symbolic",
                                      "tooltip-text", _("Show the outline"), NULL);
    g_object_bind_property(self->flap, "reveal-flap", outline, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    self->picker = ui_picker_new(_("Show the values of"));
    ui_listen(self->picker, "notify::selected", G_CALLBACK(on_picked), self);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self->search), 14);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->views, NULL);
    gtk_widget_add_css_class(switcher, "narrow");
    GtkWidget *bar =
        ui_row(6, ui_describe(outline, _("Show the outline")), self->search,
               labelled_button("accessories-dictionary-symbolic", _("Library"), _("Library"),
                               "win.library"),
               labelled_button("list-add-symbolic", _("Model"), _("Add model"), "win.add-model"),
               labelled_button("list-add-symbolic", _("Trait"), _("Add trait"), "win.add-trait"),
               ui_grow(gtk_label_new(NULL)), self->picker, ui_describe(switcher, _("View")), NULL);
    gtk_widget_add_css_class(bar, "toolbar");
    return bar;
}

static GtkWidget *make_zoom_buttons(MienTraitsPage *self)
{
    GtkWidget *unfold = ui_icon_button("view-list-symbolic", _("Unfold all"), NULL);
    GtkWidget *fold = ui_icon_button("view-continuous-symbolic", _("Fold all"), NULL);
    ui_listen(unfold, "clicked", G_CALLBACK(unfold_all), self->graph);
    ui_listen(fold, "clicked", G_CALLBACK(fold_all), self->graph);
    GtkWidget *row =
        ui_row(0, unfold, fold, ui_icon_button("zoom-out-symbolic", _("Zoom out"), "win.zoom-out"),
               ui_icon_button("zoom-in-symbolic", _("Zoom in"), "win.zoom-in"),
               ui_icon_button("zoom-fit-best-symbolic", _("Fit"), "win.fit"), NULL);
    g_object_set(row, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(row, "zoom");
    return row;
}

static GtkWidget *make_canvas(MienTraitsPage *self)
{
    GtkWidget *library = ui_text_button(_("Browse the library"), "win.library");
    GtkWidget *buttons =
        ui_row(8, library, ui_text_button(_("Add a model"), "win.add-model"), NULL);
    gtk_widget_add_css_class(library, "suggested-action");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    self->empty = g_object_new(ADW_TYPE_STATUS_PAGE, "child", buttons, NULL);
    self->graph = graph_new(self->session);
    self->overview = ui_text_button(_("Show all models"), NULL);
    gtk_widget_add_css_class(self->overview, "slim");
    g_object_set(self->overview, "visible", false, "valign", GTK_ALIGN_CENTER, "margin-end", 6,
                 NULL);
    self->zoom = make_zoom_buttons(self);
    gtk_box_prepend(GTK_BOX(self->zoom), self->overview);
    ui_listen(self->overview, "clicked", G_CALLBACK(graph_show_all), self->graph);
    ui_listen(self->graph, "laid-out", G_CALLBACK(on_laid_out), self);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->graph, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->zoom);
    return overlay;
}

static GtkWidget *make_work(MienTraitsPage *self)
{
    self->views = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, NULL);
    gtk_stack_add_titled(GTK_STACK(self->views), make_canvas(self), "graph", _("Graph"));
    gtk_stack_add_titled(GTK_STACK(self->views), weights_view_new(self->session), "weights",
                         _("Weights"));
    GtkWidget *inspector = trait_inspector_new(self->session);
    gtk_widget_set_size_request(inspector, INSPECTOR_WIDTH, -1);
    GtkWidget *work = ui_split(GTK_ORIENTATION_HORIZONTAL, self->views, inspector, true);
    gtk_widget_set_size_request(work, LEAST_WORK_WIDTH, -1);
    return work;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_TRAITS_PAGE(object)->offered);
    G_OBJECT_CLASS(mien_traits_page_parent_class)->finalize(object);
}

static void mien_traits_page_class_init(MienTraitsPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_traits_page_init(MienTraitsPage *self)
{
    self->offered = g_ptr_array_new();
}

GtkWidget *traits_page_new(MienSession *session)
{
    MienTraitsPage *self = g_object_new(mien_traits_page_get_type(), NULL);
    self->session = session;
    self->search = ui_search_new(_("Search traits"));
    GtkWidget *outline = trait_outline_new(session, self->search);
    gtk_widget_set_size_request(outline, OUTLINE_WIDTH, -1);
    gtk_widget_set_hexpand(outline, false);
    gtk_widget_add_css_class(outline, "background");
    self->flap = g_object_new(ADW_TYPE_FLAP, "flap", outline, "content", make_work(self),
                              "separator", gtk_separator_new(GTK_ORIENTATION_VERTICAL), "vexpand",
                              true, "swipe-to-open", false, "swipe-to-close", false, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      ui_column(0, make_toolbar(self),
                                gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), self->flap, NULL));
    ui_listen(self->search, "changed", G_CALLBACK(on_search_changed), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_search_entered), self);
    refresh(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
