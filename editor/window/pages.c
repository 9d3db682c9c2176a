/* Creates the pages, and switches to the one that edits an element. */
#include "editor/behaviour/page.h"
#include "editor/characters/page.h"
#include "editor/playtest/page.h"
#include "editor/scenarios/page.h"
#include "editor/traits/page.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/form.h"
#include "editor/window/private.h"

#include <glib/gi18n.h>

/* The pages in order, starting at Alt+1. A page whose slot is SLOT_COUNT has no selection to
 * edit. */
static const struct {
    const char *title;
    const char *icon;
    GtkWidget *(*make)(MienSession *session);
    Slot slot;
} pages[] = {
    {N_("Traits"), "network-workgroup-symbolic", traits_page_new, SLOT_SUBJECT},
    {N_("Characters"), "system-users-symbolic", characters_page_new, SLOT_CHARACTER},
    {N_("Behaviour"), "system-run-symbolic", behaviour_page_new, SLOT_BEHAVIOUR},
    {N_("Scenarios"), "mark-location-symbolic", scenarios_page_new, SLOT_SCENARIO},
    {N_("Playtest"), "media-playback-start-symbolic", playtest_page_new, SLOT_COUNT},
};

void window_turn_to(MienWindow *window, int number)
{
    if (window->session && number >= 0 && number < (int)G_N_ELEMENTS(pages)) {
        adw_view_stack_set_visible_child_name(window->pages, pages[number].title);
    }
}

void window_show_slot(MienWindow *window, Slot slot)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(pages); i++) {
        if (pages[i].slot == (slot == SLOT_POPULATION ? SLOT_CHARACTER : slot)) {
            window_turn_to(window, i);
        }
    }
}

Slot window_slot(const MienWindow *window)
{
    const char *title = adw_view_stack_get_visible_child_name(window->pages);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        if (g_strcmp0(pages[i].title, title) == 0) {
            return pages[i].slot;
        }
    }
    return SLOT_COUNT;
}

/* Selects the definition on its page. An override is shown as the trait that it changes. */
static Address show_definition(MienWindow *window, Address address)
{
    const Project *project = session_project(window->session);
    const Node *node = address_node(project, address);
    const Trait *overridden = overridden_trait(project, node);
    const Node *definition = overridden ? overridden->named.node : node_definition(node);
    Address whole = definition ? address_of_node(project, definition) : address;
    bool has_own_page = address_depth(whole) == 0 && whole.element != ELEMENT_THING;
    Slot slot = has_own_page ? slot_of(whole.element) : SLOT_BEHAVIOUR;
    window_show_slot(window, slot);
    session_select_in(window->session, slot, whole);
    return whole;
}

static void on_reveal(MienWindow *window, const Address *address, guint field)
{
    const Node *node = address_node(session_project(window->session), *address);
    Address whole = show_definition(window, *address);
    GtkWidget *page = adw_view_stack_get_visible_child(window->pages);
    bool is_enough = !field && same_address(whole, *address);
    if (is_enough || element_editor_reveal(page, *address, field) || !field) {
        return;
    }
    bool is_override = node && node->element == ELEMENT_OVERRIDE;
    if (!form_focus_field(page, is_override ? whole : *address, field) && node) {
        /* The page has no row for this field, so open an element editor in a window. */
        Address holder =
            address_depth(*address) > 0 && !is_override ? address_parent(*address) : *address;
        element_editor_reveal(element_window_present(GTK_WIDGET(window), window->session, holder),
                              *address, field);
    }
}

void window_add_pages(MienWindow *window)
{
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        adw_view_stack_add_titled_with_icon(window->pages, pages[i].make(window->session),
                                            pages[i].title, _(pages[i].title), pages[i].icon);
    }
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(window->toasts))),
                               running_bar_new(window->session, "win.page(4)"),
                               GTK_WIDGET(window->toasts));
    ui_listen(window->session, "reveal", G_CALLBACK(on_reveal), window);
}
