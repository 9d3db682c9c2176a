#include "editor/scenarios/page.h"

#include "editor/model/wording.h"
#include "editor/scenarios/private.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/time_strip.h"

void follow_stage(MienStage *stage, GCallback callback, void *widget)
{
    g_signal_connect_object(stage, "changed", callback, widget, 0);
}

/* ---- The timeline. A pin's key is its place among the parts, plus one. ----------------------- */

static void show_moments(MienStage *stage, MienTimeStrip *strip)
{
    const Project *project = session_project(stage_session(stage));
    const Scenario *scenario = stage_scenario(stage);
    const Node *picked = stage_picked(stage);
    g_autoptr(GArray) pins = g_array_new(false, false, sizeof(Pin));
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    uint32_t selected = 0;
    FOR_EACH (const Node, part, stage_parts(stage)) {
        if (part->element == ELEMENT_AT) {
            g_ptr_array_add(labels, part_title(project, part));
            Pin pin = {.key = part_at + 1,
                       .time = node_number(part, FIELD_TIME),
                       .every = node_number(part, FIELD_EVERY),
                       .until = node_number(part, FIELD_UNTIL),
                       .label = labels->pdata[labels->len - 1],
                       .hollow = stage_inherits(stage, part),
                       .pinned = !stage_can_change(stage, part),
                       .faulty = worst_problem(project, part) != NULL};
            g_array_append_val(pins, pin);
            selected = part == picked ? pin.key : selected;
        }
    }
    time_strip_show(strip, scenario ? scenario_number(scenario, FIELD_LENGTH) : 1, pins, selected);
}

static void on_pin_picked(MienStage *stage, guint key)
{
    stage_pick(stage, list_item(stage_parts(stage), key - 1));
}

static void on_pin_moved(MienStage *stage, guint key, double seconds)
{
    stage_change(stage, list_item(stage_parts(stage), key - 1),
                 (Setting[]){{FIELD_TIME, written_time(seconds).text}, {0}});
}

static void on_pin_added(MienStage *stage, double seconds)
{
    stage_add(stage, ELEMENT_AT, (Setting[]){{FIELD_TIME, written_time(seconds).text}, {0}});
}

static GtkWidget *make_timeline(MienStage *stage)
{
    GtkWidget *strip = time_strip_new("Timeline");
    follow_stage(stage, G_CALLBACK(show_moments), strip);
    ui_listen(strip, "picked", G_CALLBACK(on_pin_picked), stage);
    ui_listen(strip, "moved", G_CALLBACK(on_pin_moved), stage);
    ui_listen(strip, "added", G_CALLBACK(on_pin_added), stage);
    ui_add_shortcut(strip, "Delete", "stage.remove");
    return strip;
}

/* ---- The page ------------------------------------------------------------------------------- */

static MienStage *stage_of(GtkWidget *page)
{
    return g_object_get_data(G_OBJECT(page), "stage");
}

static void on_action(GSimpleAction *action, GVariant *kind, void *stage)
{
    if (kind) {
        stage_add(stage, element_named(g_variant_get_string(kind, NULL)), (Setting[]){{0}});
    } else if (strcmp(g_action_get_name(G_ACTION(action)), "remove") == 0) {
        stage_remove_picked(stage);
    } else {
        stage_duplicate_picked(stage);
    }
}

static void add_actions(GtkWidget *page)
{
    static const GActionEntry entries[] = {{"add", on_action, .parameter_type = "s"},
                                           {"remove", .activate = on_action},
                                           {"duplicate", .activate = on_action}};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries),
                                    stage_of(page));
    gtk_widget_insert_action_group(page, "stage", G_ACTION_GROUP(group));
}

static void go_to_form(GtkWidget *page)
{
    MienStage *stage = stage_of(page);
    Address part = address_of_node(session_project(stage_session(stage)), stage_picked(stage));
    element_editor_reveal(page, part, FIELD_END);
}

/* What was drawn on the map is whole already, and the keys stay there to move it. */
static void on_added(GtkWidget *page)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
    if (!focus || !MIEN_IS_MAP(focus)) {
        go_to_form(page);
    }
}

/* Comes before the window's own answer, which then finds the part's form showing. */
static void on_reveal(MienStage *stage, const Address *address)
{
    if (address->element == ELEMENT_SCENARIO) {
        session_select(stage_session(stage), (Address){ELEMENT_SCENARIO, .id = address->id});
        stage_pick(stage, address_node(session_project(stage_session(stage)), *address));
    }
}

static void select_first(GtkWidget *page)
{
    MienSession *session = stage_session(stage_of(page));
    FOR_EACH (const Scenario, scenario, session_project(session)->scenarios.list) {
        if (!session_selected(session, SLOT_SCENARIO).id && scenario_is_playable(scenario)) {
            session_select(session, (Address){ELEMENT_SCENARIO, .id = scenario->named.id});
        }
    }
}

static void show_whether_any(MienStage *stage, GtkStack *stack)
{
    gtk_stack_set_visible_child_name(stack, stage_scenario(stage) ? "scenario" : "none");
}

static GtkWidget *make_adder(const char *label)
{
    GtkWidget *button = ui_text_button(label, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "win.add::scenario");
    return button;
}

static GtkWidget *make_none(void)
{
    GtkWidget *add = make_adder("Add a scenario");
    gtk_widget_set_halign(add, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(add, "suggested-action");
    return g_object_new(ADW_TYPE_STATUS_PAGE, "title", "No scenario is selected", "description",
                        "A scenario puts characters on a map, makes things happen to them, and "
                        "says what should come of it.",
                        "child", add, NULL);
}

static GtkWidget *make_lists(MienStage *stage)
{
    GtkWidget *add = ui_describe(make_adder("Add"), "Add scenario");
    GtkWidget *inherit = ui_text_button("Inherit", "win.inherit");
    gtk_widget_set_tooltip_text(inherit, "Add a scenario that is like the selected one");
    GtkWidget *buttons =
        ui_row(4, add, inherit, ui_grow(gtk_label_new(NULL)),
               ui_icon_button("edit-copy-symbolic", "Duplicate the scenario", "win.duplicate"),
               ui_icon_button("user-trash-symbolic", "Delete the scenario", "win.delete"), NULL);
    GtkWidget *top = ui_column(0, scenario_list_new(stage), ui_pad(buttons, 6), NULL);
    GtkWidget *lists = ui_split(GTK_ORIENTATION_VERTICAL, top, scenario_parts_new(stage), false);
    g_object_set(lists, "position", 270, "width-request", 250, NULL);
    return lists;
}

GtkWidget *scenarios_page_new(MienSession *session)
{
    MienStage *stage = stage_new(session);
    MienMap *map = scenario_ground_new(stage);
    GtkWidget *middle =
        ui_column(0, scenario_tools_new(stage, map), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                  make_timeline(stage), NULL);
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, NULL);
    gtk_stack_add_named(stack, make_none(), "none");
    gtk_stack_add_named(
        stack, ui_split(GTK_ORIENTATION_HORIZONTAL, middle, scenario_inspector_new(stage), true),
        "scenario");
    GtkWidget *page =
        ui_split(GTK_ORIENTATION_HORIZONTAL, make_lists(stage), GTK_WIDGET(stack), false);
    g_object_set_data_full(G_OBJECT(page), "stage", stage, g_object_unref);
    add_actions(page);
    follow_stage(stage, G_CALLBACK(show_whether_any), stack);
    ui_listen(stage, "added", G_CALLBACK(on_added), page);
    ui_listen(map, "activated", G_CALLBACK(go_to_form), page);
    ui_listen(session, "reveal", G_CALLBACK(on_reveal), stage);
    g_signal_connect(page, "map", G_CALLBACK(select_first), NULL);
    return page;
}
