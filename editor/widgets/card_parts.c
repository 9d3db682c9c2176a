/* Keeps the cards of an element's children, grouped by family, and the buttons that add
 * children. */
#include "editor/model/labels.h"
#include "editor/model/sentence/sentence.h"
#include "editor/widgets/card_private.h"

#include <glib/gi18n.h>

/* With more descendants than this, cards start collapsed, so that all of them can be seen at
 * once. */
enum { MOST_OPEN = 4 };

static bool is_shown(const MienCard *card, Element child)
{
    Element parent = address_element(card->address);
    /* An action can hold overrides once it is like another, which it may become at any time. */
    return (node_allows(card_node(card), child) ||
            (parent == ELEMENT_ACTION && child == ELEMENT_OVERRIDE)) &&
           !(card->state == CARD_ROOT && card->style->left_out[child]);
}

static Element family_of(const MienCard *card, Element child)
{
    return element_family(address_element(card->address), child);
}

static void on_add(GSimpleAction *action, G_GNUC_UNUSED GVariant *nothing, void *data)
{
    MienCard *card = data;
    const Node *node = card_node(card);
    Element child = element_named(g_action_get_name(G_ACTION(action)));
    if (node) {
        card_change(card, &(Change){CHANGE_INSERT, card->address, .child = child},
                    address_child(card->address, child, count_children(node, child)));
    }
}

/* The card has an action "part.NAME" for each kind of child. */
static void add_actions(MienCard *card)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        if (is_shown(card, child)) {
            GActionEntry entry = {element_spec(child)->name, .activate = on_add};
            g_action_map_add_action_entries(G_ACTION_MAP(group), &entry, 1, card);
        }
    }
    gtk_widget_insert_action_group(GTK_WIDGET(card), "part", G_ACTION_GROUP(group));
}

/* Any element but an effect is explained by the first sentence of its help. */
static char *menu_label(Element child)
{
    static const char *const effects[ELEMENT_COUNT] = {
        [ELEMENT_EFFECT] = N_("Change a trait"),
        [ELEMENT_EMIT] = N_("Make an event happen"),
        [ELEMENT_SAY] = N_("Say a line"),
        [ELEMENT_TELL] = N_("Pass on a rumour"),
        [ELEMENT_FORGET] = N_("Forget something"),
        [ELEMENT_GRANT] = N_("Give a role"),
        [ELEMENT_REVOKE] = N_("End a role"),
        [ELEMENT_APPLY] = N_("Give a status"),
        [ELEMENT_REMOVE] = N_("Take a status away"),
        [ELEMENT_SPAWN] = N_("Bring someone in"),
        [ELEMENT_CROWD] = N_("Bring in a crowd"),
        [ELEMENT_MOVE] = N_("Move someone"),
        [ELEMENT_FORCE] = N_("Make someone act"),
        [ELEMENT_DESPAWN] = N_("Take someone out"),
        [ELEMENT_PACE] = N_("Change how often someone thinks"),
        [ELEMENT_SKIP] = N_("Skip time"),
    };
    if (effects[child]) {
        return g_strdup(_(effects[child]));
    }
    g_autofree char *noun = capitalised(element_noun(child));
    g_autofree char *meaning = element_help(child);
    const char *stop = strstr(meaning, ". ");
    return g_strdup_printf("%s: %c%.*s", noun, g_ascii_tolower(meaning[0]),
                           stop ? (int)(stop - meaning) : G_MAXINT, meaning + 1);
}

/* Makes a menu of the kinds of child in one family, or in all for ELEMENT_COUNT. */
static GMenu *make_menu(const MienCard *card, Element family)
{
    GMenu *menu = g_menu_new();
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        if (is_shown(card, child) && node_allows(card_node(card), child) &&
            (family == ELEMENT_COUNT || family_of(card, child) == family)) {
            g_autofree char *action = g_strconcat("part.", element_spec(child)->name, NULL);
            g_autofree char *label = menu_label(child);
            g_menu_append(menu, label, action);
        }
    }
    return menu;
}

/* The menu is made on first use, since a popover is slow to make and most are never opened. */
static void fill_menu(GtkMenuButton *button, void *card)
{
    Element family = (Element)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "family"));
    if (!gtk_menu_button_get_menu_model(button)) {
        g_autoptr(GMenu) menu = make_menu(card, family);
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    }
}

static GtkWidget *make_menu_button(MienCard *card, Element family, const char *label)
{
    GtkWidget *button = gtk_menu_button_new();
    g_object_set_data(G_OBJECT(button), "family", GINT_TO_POINTER(family));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, card, NULL);
    g_object_set(button, "has-frame", false, "halign", GTK_ALIGN_START, "tooltip-text", label,
                 NULL);
    gtk_widget_add_css_class(button, "slim");
    return ui_describe(button, label);
}

static GtkWidget *make_adder(MienCard *card, Element family)
{
    g_autofree char *label = g_strdup_printf(_("Add %s"), element_noun(family));
    g_autofree char *action = g_strconcat("part.", element_spec(family)->name, NULL);
    GtkWidget *button = ui_icon_button("list-add-symbolic", label, action);
    gtk_widget_add_css_class(button, "tiny");
    g_autoptr(GMenu) kinds = make_menu(card, family);
    if (g_menu_model_get_n_items(G_MENU_MODEL(kinds)) <= 1) {
        return button;
    }
    g_autofree char *others = g_strdup_printf(_("Other kinds of %s"), element_noun(family));
    return ui_row(0, button, make_menu_button(card, family, others), NULL);
}

/* What a family is for, shown while it is empty. */
static GtkWidget *make_hint(Element family)
{
    static const char *const hints[ELEMENT_COUNT] = {
        [ELEMENT_REQUIRE] = N_("What must be true first"),
        [ELEMENT_CONSIDER] = N_("What makes it more or less likely"),
        [ELEMENT_EFFECT] = N_("What it brings about"),
        [ELEMENT_OPTION] = N_("Its answers. Lines from a sheet are on the Lines tab."),
        [ELEMENT_STEP] = N_("The actions to do, in order"),
        [ELEMENT_MODIFY] = N_("The traits that it adds to while it lasts"),
    };
    GtkWidget *hint = ui_grow(ui_label(hints[family] ? _(hints[family]) : NULL, "small"));
    gtk_label_set_max_width_chars(GTK_LABEL(hint), 1);
    return hint;
}

static GtkWidget *make_family(MienCard *card, Element family)
{
    g_autofree char *plural = element_plural(family);
    GtkWidget *heading = ui_label(plural, "family");
    g_autofree char *meaning = element_help(family);
    gtk_widget_set_tooltip_text(heading, meaning);
    card->families[family] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    card->adders[family] = make_adder(card, family);
    return ui_column(2, ui_row(6, heading, card->adders[family], make_hint(family), NULL),
                     card->families[family], NULL);
}

/* Only the root card has headings. An inner card has too few children to need them. */
GtkWidget *card_make_parts(MienCard *card)
{
    Element parent = address_element(card->address);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, card->state == CARD_ROOT ? 8 : 4);
    add_actions(card);
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        Element family = family_of(card, child);
        if (!is_shown(card, child) || is_definition(parent, child) || card->families[family]) {
            continue;
        }
        if (card->state == CARD_ROOT && child != ELEMENT_NOTE) {
            gtk_box_append(GTK_BOX(box), make_family(card, family));
        } else {
            card->families[family] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
            gtk_box_append(GTK_BOX(box), card->families[family]);
        }
    }
    g_autofree char *label = g_strdup_printf(_("Add to this %s"), element_noun(parent));
    card->adder = make_menu_button(card, ELEMENT_COUNT, label);
    gtk_menu_button_set_label(GTK_MENU_BUTTON(card->adder), card->state == CARD_ROOT
                                                                ? _("Add a note or another part")
                                                                : _("Add"));
    gtk_box_append(GTK_BOX(box), card->adder);
    return box;
}

static uint32_t count_parts(const Node *node)
{
    uint32_t count = 0;
    for (const Node *child = node->first_child; child; child = child->next) {
        count += child->element == ELEMENT_NOTE ? 0 : 1 + count_parts(child);
    }
    return count;
}

/* Reuses the first card for this kind of element from `next` on, or else makes a new one. */
static GtkWidget *take_card(MienCard *card, GtkWidget *next, Address address, CardState state)
{
    const Node *node = address_node(session_project(card->style->session), address);
    while (next && !card_suits(next, node)) {
        next = gtk_widget_get_next_sibling(next);
    }
    if (next) {
        card_show(next, address);
    }
    return next ? next : card_new(card->style, address, state);
}

/* Cards are reused where possible, so that the cursor stays where it is. */
static void show_family(MienCard *card, const Node *node, Element family)
{
    GtkWidget *box = card->families[family];
    GtkWidget *last = NULL;
    uint32_t counts[ELEMENT_COUNT] = {0};
    bool is_roomy =
        family != ELEMENT_NOTE && count_parts(node) <= MOST_OPEN && card->state == CARD_ROOT;
    for (const Node *child = node->first_child; child; child = child->next) {
        if (is_shown(card, child->element) && family_of(card, child->element) == family) {
            Address address =
                address_child(card->address, child->element, counts[child->element]++);
            GtkWidget *next =
                last ? gtk_widget_get_next_sibling(last) : gtk_widget_get_first_child(box);
            bool is_open = is_roomy && !has_sentence(child->element);
            GtkWidget *taken = take_card(card, next, address, is_open ? CARD_OPEN : CARD_COLLAPSED);
            gtk_widget_insert_after(taken, box, last);
            last = taken;
        }
    }
    while (gtk_widget_get_last_child(box) != last) {
        gtk_box_remove(GTK_BOX(box), ui_unfocus(gtk_widget_get_last_child(box)));
    }
    gtk_widget_set_visible(box, last != NULL);
}

void card_show_parts(MienCard *card, const Node *node)
{
    bool is_own = !source_is_library(session_project(card->style->session), node->source);
    bool holds_more = card->state == CARD_ROOT;
    for (Element family = 0; family < ELEMENT_COUNT; family++) {
        if (card->families[family]) {
            show_family(card, node, family);
            holds_more |= family != ELEMENT_NOTE;
        }
        /* Few actions have a partner or an override, so those headings wait until there is one. */
        if (card->adders[family]) {
            gtk_widget_set_visible(card->adders[family], is_own);
            gtk_widget_set_visible(gtk_widget_get_next_sibling(card->adders[family]),
                                   !gtk_widget_get_visible(card->families[family]));
            gtk_widget_set_visible(
                gtk_widget_get_parent(card->families[family]),
                (is_own && family != ELEMENT_ACCEPT &&
                 (family != ELEMENT_OVERRIDE || node->element != ELEMENT_ACTION)) ||
                    gtk_widget_get_visible(card->families[family]));
        }
    }
    bool wants_all = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(card->more));
    gtk_widget_set_visible(card->adder, is_own && (holds_more || wants_all));
    gtk_widget_set_visible(gtk_widget_get_parent(card->adder),
                           holds_more || wants_all || node->first_child);
}

MienCard *card_of_child(const MienCard *card, const Node *child)
{
    GtkWidget *box = card->families[family_of(card, child->element)];
    for (GtkWidget *at = box ? gtk_widget_get_first_child(box) : NULL; at;
         at = gtk_widget_get_next_sibling(at)) {
        if (card_node(MIEN_CARD(at)) == child) {
            return MIEN_CARD(at);
        }
    }
    return NULL;
}
