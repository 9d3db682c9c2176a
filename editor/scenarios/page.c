/* Lays out the Scenarios page, and connects its timeline and actions. */
#include "editor/scenarios/page.h"

#include "editor/model/node_problems.h"
#include "editor/model/scenario_labels.h"
#include "editor/scenarios/private.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/time_strip.h"

#include <glib/gi18n.h>

enum { LIST_WIDTH = 250, LIST_FRAME_HEIGHT = 80, LIST_ROW_HEIGHT = 26 };

void follow_scenario(MienEditedScenario *edited, GCallback callback, void *widget)
{
    g_signal_connect_object(edited, "changed", callback, widget, 0);
}

/* ---- The timeline. A pin's key is its part's index plus one. --------------------------------- */

static void show_moments(MienEditedScenario *edited, MienTimeStrip *strip)
{
    const Project *project = session_project(edited_scenario_session(edited));
    const Scenario *scenario = edited_scenario_get(edited);
    const Node *picked = edited_scenario_picked(edited);
    g_autoptr(GArray) pins = g_array_new(false, false, sizeof(Pin));
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    uint32_t selected = 0;
    FOR_EACH (const Node, part, edited_scenario_parts(edited)) {
        if (part->element == ELEMENT_AT) {
            g_ptr_array_add(labels, part_title(project, part));
            Pin pin = {.key = part_at + 1,
                       .time = node_number(part, FIELD_TIME),
                       .every = node_number(part, FIELD_EVERY),
                       .until = node_number(part, FIELD_UNTIL),
                       .label = labels->pdata[labels->len - 1],
                       .hollow = edited_scenario_inherits(edited, part),
                       .locked = !edited_scenario_can_change(edited, part),
                       .faulty = worst_problem(project, part) != NULL};
            g_array_append_val(pins, pin);
            selected = part == picked ? pin.key : selected;
        }
    }
    time_strip_show(strip, scenario ? scenario_number(scenario, FIELD_LENGTH) : 1, pins, selected);
}

static void on_pin_picked(MienEditedScenario *edited, guint key)
{
    edited_scenario_pick(edited, list_item(edited_scenario_parts(edited), key - 1));
}

static void on_pin_moved(MienEditedScenario *edited, guint key, double seconds)
{
    edited_scenario_change(edited, list_item(edited_scenario_parts(edited), key - 1),
                           (Setting[]){{FIELD_TIME, written_time(seconds).text}, {0}});
}

static void on_pin_added(MienEditedScenario *edited, double seconds)
{
    edited_scenario_add(edited, ELEMENT_AT,
                        (Setting[]){{FIELD_TIME, written_time(seconds).text}, {0}});
}

static GtkWidget *make_timeline(MienEditedScenario *edited)
{
    GtkWidget *strip = time_strip_new(_("Timeline"));
    follow_scenario(edited, G_CALLBACK(show_moments), strip);
    ui_listen(strip, "picked", G_CALLBACK(on_pin_picked), edited);
    ui_listen(strip, "moved", G_CALLBACK(on_pin_moved), edited);
    ui_listen(strip, "added", G_CALLBACK(on_pin_added), edited);
    ui_add_shortcut(strip, "Delete", "scenario.remove");
    return strip;
}

/* ---- The page ------------------------------------------------------------------------------- */

static MienEditedScenario *edited_of(GtkWidget *page)
{
    return g_object_get_data(G_OBJECT(page), "edited");
}

static void on_action(GSimpleAction *action, GVariant *kind, void *edited)
{
    if (kind) {
        edited_scenario_add(edited, element_named(g_variant_get_string(kind, NULL)),
                            (Setting[]){{0}});
    } else if (strcmp(g_action_get_name(G_ACTION(action)), "remove") == 0) {
        edited_scenario_remove_picked(edited);
    } else {
        edited_scenario_duplicate_picked(edited);
    }
}

static void add_actions(GtkWidget *page)
{
    static const GActionEntry entries[] = {{"add", on_action, .parameter_type = "s"},
                                           {"remove", .activate = on_action},
                                           {"duplicate", .activate = on_action}};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries),
                                    edited_of(page));
    gtk_widget_insert_action_group(page, "scenario", G_ACTION_GROUP(group));
}

static void go_to_form(GtkWidget *page)
{
    MienEditedScenario *edited = edited_of(page);
    Address part = address_of_node(session_project(edited_scenario_session(edited)),
                                   edited_scenario_picked(edited));
    element_editor_reveal(page, part, FIELD_END);
}

/* Moves the cursor to a new part's form. A part drawn on the map is already complete, so the focus
 * stays on the map, where the keys can move it. */
static void on_added(GtkWidget *page)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
    if (!focus || !MIEN_IS_MAP(focus)) {
        go_to_form(page);
    }
}

/* This runs before the window's handler, so that the part's form is showing when the window looks
 * for it. */
static void on_reveal(MienEditedScenario *edited, const Address *address)
{
    if (address->element == ELEMENT_SCENARIO) {
        session_select(edited_scenario_session(edited),
                       (Address){ELEMENT_SCENARIO, .id = address->id});
        edited_scenario_pick(
            edited, address_node(session_project(edited_scenario_session(edited)), *address));
    }
}

static void select_first(GtkWidget *page)
{
    MienSession *session = edited_scenario_session(edited_of(page));
    FOR_EACH (const Scenario, scenario, session_project(session)->scenarios.list) {
        if (!session_selected(session, SLOT_SCENARIO).id && scenario_is_playable(scenario)) {
            session_select(session, (Address){ELEMENT_SCENARIO, .id = scenario->named.id});
        }
    }
}

static void show_whether_any(MienEditedScenario *edited, GtkStack *stack)
{
    gtk_stack_set_visible_child_name(stack, edited_scenario_get(edited) ? "scenario" : "none");
}

static GtkWidget *make_adder(const char *label)
{
    GtkWidget *button = ui_text_button(label, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "win.add::scenario");
    return button;
}

static GtkWidget *make_none(void)
{
    GtkWidget *add = make_adder(_("Add a scenario"));
    gtk_widget_set_halign(add, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(add, "suggested-action");
    return g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No scenario is selected"), "description",
                        _("A scenario puts characters on a map, makes things happen to them, and "
                          "says what should come of it."),
                        "child", add, NULL);
}

/* The scenarios take only the room that they need, until one is added or removed. */
static void share_height(MienEditedScenario *edited, GtkPaned *lists)
{
    const int most_rows = 7;
    guint count = session_project(edited_scenario_session(edited))->scenarios.list->len;
    if (g_object_get_data(G_OBJECT(lists), "count") != GUINT_TO_POINTER(count + 1)) {
        g_object_set_data(G_OBJECT(lists), "count", GUINT_TO_POINTER(count + 1));
        gtk_paned_set_position(lists,
                               LIST_FRAME_HEIGHT + LIST_ROW_HEIGHT * MIN((int)count, most_rows));
    }
}

static GtkWidget *make_lists(MienEditedScenario *edited)
{
    GtkWidget *add = ui_describe(make_adder(_("Add")), _("Add scenario"));
    GtkWidget *inherit = ui_text_button(_("Inherit"), "win.inherit");
    ui_set_tooltip(inherit, _("Add a scenario that is like the selected one"));
    GtkWidget *buttons =
        ui_row(4, add, inherit, ui_grow(gtk_label_new(NULL)),
               ui_icon_button("edit-copy-symbolic", _("Duplicate the scenario"), "win.duplicate"),
               ui_icon_button("user-trash-symbolic", _("Delete the scenario"), "win.delete"), NULL);
    GtkWidget *top = ui_column(0, scenario_list_new(edited), ui_pad(buttons, 6), NULL);
    GtkWidget *lists = ui_split(GTK_ORIENTATION_VERTICAL, top, scenario_parts_new(edited), false);
    gtk_widget_set_size_request(lists, LIST_WIDTH, -1);
    follow_scenario(edited, G_CALLBACK(share_height), lists);
    return lists;
}

GtkWidget *scenarios_page_new(MienSession *session)
{
    MienEditedScenario *edited = edited_scenario_new(session);
    MienMap *map = scenario_map_new(edited);
    GtkWidget *middle =
        ui_column(0, scenario_tools_new(edited, map), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                  make_timeline(edited), NULL);
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, NULL);
    gtk_stack_add_named(stack, make_none(), "none");
    gtk_stack_add_named(
        stack, ui_split(GTK_ORIENTATION_HORIZONTAL, middle, scenario_inspector_new(edited), true),
        "scenario");
    GtkWidget *page =
        ui_split(GTK_ORIENTATION_HORIZONTAL, make_lists(edited), GTK_WIDGET(stack), false);
    g_object_set_data_full(G_OBJECT(page), "edited", edited, g_object_unref);
    add_actions(page);
    follow_scenario(edited, G_CALLBACK(show_whether_any), stack);
    ui_listen(edited, "added", G_CALLBACK(on_added), page);
    ui_listen(map, "activated", G_CALLBACK(go_to_form), page);
    ui_listen(session, "reveal", G_CALLBACK(on_reveal), edited);
    g_signal_connect(page, "map", G_CALLBACK(select_first), NULL);
    return page;
}
