/* Lays out a character's card beside its sliders. */
#include "editor/characters/character_panel.h"

#include "editor/characters/character_card.h"
#include "editor/characters/slider_board.h"
#include "editor/characters/sliders.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

enum { CARD_WIDTH = 300, MOST_FAULTY_SETS = 12 };

struct _MienCharacterPanel {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *card;
    GtkWidget *faulty_sets; /* buttons that remove the sets of a character with errors */
    GtkWidget *search;
    GtkWidget *legend;
    MienSliderBoard *board;
    GtkWidget *nothing; /* shows in place of the sliders if there are none */
    GtkWidget *status;
    mien_scope scope; /* of the models on the board */
};

G_DEFINE_FINAL_TYPE(MienCharacterPanel, mien_character_panel, ADW_TYPE_BIN)

static void show_status(MienCharacterPanel *self)
{
    const Draft *draft = session_draft(self->session);
    Snapshot *latest = session_latest(self->session);
    const char *status = draft ? draft_holders(draft) : NULL;
    if (!status && latest && !latest->blob) {
        status = draft ? _("These values are from before the project's errors.")
                       : _("Values show once the project has no errors.");
    }
    ui_set_text(self->status, status);
}

static void on_release(GtkWidget *button, MienCharacterPanel *self)
{
    Address character = session_selected(self->session, SLOT_CHARACTER);
    session_change(self->session, &(Change){CHANGE_VALUE, character,
                                            .other = g_object_get_data(G_OBJECT(button), "trait")});
}

static void add_faulty_set(MienCharacterPanel *self, const char *trait, const char *value)
{
    g_autofree char *label = g_strdup_printf(_("Release %s = %s"), trait, value);
    GtkWidget *button = ui_text_button(label, NULL);
    g_object_set_data_full(G_OBJECT(button), "trait", g_strdup(trait), g_free);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_release), self, 0);
    gtk_flow_box_append(GTK_FLOW_BOX(self->faulty_sets), button);
}

static bool has_problem(const Project *project, Address character)
{
    for (guint i = 0; i < MIN(project->diagnostics->list->len, 50); i++) {
        Field field;
        if (address_of_problem(project, project->diagnostics->list->pdata[i], &field).id ==
            character.id) {
            return true;
        }
    }
    return false;
}

/* A character whose sets do not compile has no values for sliders to show, so each set gets a
 * button that removes it. */
static void show_faulty_sets(MienCharacterPanel *self, Address address)
{
    const Project *project = session_project(self->session);
    const Character *character = (const Character *)address_named(project, address);
    while (gtk_widget_get_first_child(self->faulty_sets)) {
        gtk_flow_box_remove(GTK_FLOW_BOX(self->faulty_sets),
                            gtk_widget_get_first_child(self->faulty_sets));
    }
    bool shows = character && has_problem(project, address);
    guint count = 0;
    for (Node *node = shows && character->named.node ? character->named.node->first_child : NULL;
         node; node = node->next) {
        if (node->element == ELEMENT_SET && count++ < MOST_FAULTY_SETS) {
            add_faulty_set(self, node_text(node, FIELD_TRAIT, ""),
                           node_text(node, FIELD_VALUE, "?"));
        }
    }
    for (; shows && character->row && count < MIN(character->set_count, MOST_FAULTY_SETS);
         count++) {
        add_faulty_set(self, character->sets[count].trait->named.id,
                       number_text(character->sets[count].value).text);
    }
    gtk_widget_set_visible(self->faulty_sets, count > 0);
}

static void show_character(MienCharacterPanel *self)
{
    show_faulty_sets(self, session_selected(self->session, SLOT_CHARACTER));
    show_status(self);
}

static void show_board(MienCharacterPanel *self)
{
    const char *filter = gtk_editable_get_text(GTK_EDITABLE(self->search));
    AdwStatusPage *nothing = ADW_STATUS_PAGE(self->nothing);
    self->scope = session_picked_scope(self->session);
    gtk_widget_set_visible(self->nothing, slider_board_show(self->board, filter) == 0);
    adw_status_page_set_title(nothing, *filter ? _("No trait matches") : _("No traits yet"));
    gtk_widget_set_visible(adw_status_page_get_child(nothing), !*filter);
}

static void refresh(MienCharacterPanel *self)
{
    show_board(self);
    show_character(self);
}

static void on_selected(MienCharacterPanel *self)
{
    (self->scope == session_picked_scope(self->session) ? show_character : refresh)(self);
}

void character_panel_focus_sliders(MienCharacterPanel *self)
{
    gtk_widget_child_focus(GTK_WIDGET(self->board), GTK_DIR_TAB_FORWARD);
}

/* The card comes first to the eye, but the sliders are what Tab is wanted for. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    MienCharacterPanel *self = MIEN_CHARACTER_PANEL(widget);
    GtkWidget *order[] = {GTK_WIDGET(self->board),
                          self->nothing,
                          self->faulty_sets,
                          self->search,
                          self->legend,
                          self->card};
    const int count = G_N_ELEMENTS(order);
    if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD) {
        return GTK_WIDGET_CLASS(mien_character_panel_parent_class)->focus(widget, direction);
    }
    int step = direction == GTK_DIR_TAB_FORWARD ? 1 : -1;
    int at = step > 0 ? 0 : count - 1;
    for (int i = 0; i < count; i++) {
        at = gtk_widget_get_state_flags(order[i]) & GTK_STATE_FLAG_FOCUS_WITHIN ? i : at;
    }
    while (at >= 0 && at < count && !gtk_widget_child_focus(order[at], direction)) {
        at += step;
    }
    return at >= 0 && at < count;
}

static void finish_filter(MienCharacterPanel *self)
{
    show_board(self);
    character_panel_focus_sliders(self);
}

static void mien_character_panel_class_init(MienCharacterPanelClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = focus;
}

static void mien_character_panel_init(MienCharacterPanel *self)
{
    GtkWidget *browse = ui_text_button(_("Add a model from the library"), "win.library");
    GtkWidget *legend =
        g_object_new(GTK_TYPE_POPOVER, "child", ui_pad(origin_legend_new(), 6), NULL);
    self->faulty_sets = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    self->search = ui_grow(ui_search_new(_("Filter sliders")));
    self->legend = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Marks"), "has-frame", false,
                                "tooltip-text", _("What the marks mean"), "popover", legend, NULL);
    self->status = ui_describe(ui_label(NULL, "status"), _("Slider status"));
    self->nothing = g_object_new(ADW_TYPE_STATUS_PAGE, "child", browse, NULL);
    gtk_widget_add_css_class(self->nothing, "compact");
    gtk_widget_set_halign(browse, GTK_ALIGN_CENTER);
    g_object_set(self->status, "valign", GTK_ALIGN_END, "halign", GTK_ALIGN_CENTER, "can-target",
                 false, NULL);
    ui_listen(self->search, "search-changed", G_CALLBACK(show_board), self);
    ui_listen(self->search, "activate", G_CALLBACK(finish_filter), self);
}

GtkWidget *character_panel_new(MienSession *session)
{
    MienCharacterPanel *self = g_object_new(mien_character_panel_get_type(), NULL);
    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", true, NULL);
    self->session = session;
    self->board = slider_board_new(session, scroller);
    self->card = character_card_new(session);
    g_object_set(self->card, "width-request", CARD_WIDTH, "hexpand", false, NULL);
    gtk_widget_add_css_class(self->card, "view");
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->nothing);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->status);
    GtkWidget *top =
        ui_column(6, ui_row(6, self->search, self->legend, NULL), self->faulty_sets, NULL);
    g_object_set(ui_pad(top, 6), "margin-start", 10, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      ui_row(0, self->card, gtk_separator_new(GTK_ORIENTATION_VERTICAL),
                             ui_grow(ui_column(0, top, overlay, NULL)), NULL));
    refresh(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(on_selected), self);
    ui_listen(session, "values", G_CALLBACK(show_status), self);
    return GTK_WIDGET(self);
}
