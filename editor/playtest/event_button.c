/* The button and form that fire an event into the play. */
#include "editor/playtest/panels.h"

#include <glib/gi18n.h>

typedef struct Firing {
    MienPlaytest *playtest;
    GtkWidget *event;
    GtkWidget *actor;
    GtkWidget *target;
} Firing;

void list_entities(GtkWidget *picker, const TraceMetadata *metadata, const char *first,
                   int64_t wanted)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(first));
    for (guint i = 0; metadata && i < metadata->entities->len; i++) {
        const TraceEntity *entity = metadata->entities->pdata[i];
        g_ptr_array_add(names, g_strdup(entity->name));
    }
    ui_update_picker(picker, names, NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker),
                               wanted > 0 && wanted < names->len ? (guint)wanted : 0);
}

static int64_t picked_entity(GtkWidget *picker)
{
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(picker));
    return position == 0 || position == GTK_INVALID_LIST_POSITION ? NOBODY_NUMBER
                                                                  : (int64_t)position;
}

/* The target defaults to the watched entity, unless the user has picked another. */
static void fill(GtkWidget *button)
{
    const Firing *firing = panel_of(button);
    const TraceMetadata *metadata = playtest_view(firing->playtest)->metadata;
    g_autofree char *event = g_strdup(ui_picked(firing->event));
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    int64_t target = picked_entity(firing->target);
    if (metadata) {
        FOR_EACH (const char, id, metadata->events) {
            g_ptr_array_add(titles, (void *)metadata_title(metadata, id));
        }
        ui_update_picker(firing->event, titles, event);
        list_entities(firing->actor, metadata, _("Nobody"), picked_entity(firing->actor));
        list_entities(firing->target, metadata, _("Nobody"),
                      target > 0 ? target : playtest_watched(firing->playtest));
    }
}

static void fire(GtkWidget *button)
{
    const Firing *firing = panel_of(button);
    const TraceMetadata *metadata = playtest_view(firing->playtest)->metadata;
    guint picked = gtk_drop_down_get_selected(GTK_DROP_DOWN(firing->event));
    const char *event = metadata ? list_item(metadata->events, picked) : NULL;
    if (event) {
        playtest_send(firing->playtest,
                      &(Request){REQUEST_EMIT, event, .entity = picked_entity(firing->actor),
                                 .other = picked_entity(firing->target)});
    }
    gtk_menu_button_popdown(GTK_MENU_BUTTON(button));
}

/* The popover does not hide by itself, so it does not take the keyboard either. */
static gboolean on_key(GtkWidget *button, guint key)
{
    GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(button));
    bool closes = key == GDK_KEY_Escape && gtk_widget_get_visible(GTK_WIDGET(popover));
    if (closes) {
        gtk_popover_popdown(popover);
    }
    return closes;
}

/* The picker goes by position, so it must follow the play while it is open. */
static void fill_if_open(GtkWidget *button)
{
    if (gtk_widget_get_visible(GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button))))) {
        fill(button);
    }
}

static void show_state(GtkWidget *button)
{
    const PlayView *view = playtest_view(((Firing *)panel_of(button))->playtest);
    gtk_widget_set_sensitive(button, view->state.mode == RUN_PLAY && view->metadata &&
                                         view->metadata->events->len > 0);
}

GtkWidget *event_button_new(MienPlaytest *playtest)
{
    Firing *firing = g_new(Firing, 1);
    *firing = (Firing){playtest, ui_picker_new(_("Event to fire")), ui_picker_new(_("Its actor")),
                       ui_picker_new(_("Its target"))};
    GtkWidget *go = ui_text_button(_("Fire"), NULL);
    gtk_widget_add_css_class(go, "suggested-action");
    GtkWidget *form = ui_column(
        6, ui_row(6, ui_label(_("Event"), "form-label"), ui_grow(firing->event), NULL),
        ui_row(6, ui_label(_("By"), "form-label"), ui_grow(firing->actor), NULL),
        ui_row(6, ui_label(_("To"), "form-label"), ui_grow(firing->target), NULL), go, NULL);
    /* Autohide is off because, in GTK 4.8, it stops working once a drop-down inside the popover has
     * been open. */
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", form, "autohide", false, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Fire an event"), "popover",
                                     popover, "sensitive", false, NULL);
    panel_attach(ui_describe(button, _("Fire an event")), firing, g_free);
    ui_listen(popover, "show", G_CALLBACK(fill), button);
    ui_add_controller(button, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    ui_listen(go, "clicked", G_CALLBACK(fire), button);
    ui_listen(playtest, "metadata", G_CALLBACK(fill_if_open), button);
    ui_listen(playtest, "state", G_CALLBACK(show_state), button);
    g_signal_connect(button, "unmap", G_CALLBACK(gtk_menu_button_popdown), NULL);
    return button;
}
