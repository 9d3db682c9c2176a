/* The toolbar that adds parts to a scenario. Parts that have a position are then drawn on the
 * map. */
#include "compiler/source/text.h"
#include "editor/scenarios/private.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>

#define NEW_HEADCOUNT "10"
#define WHOLE_PROJECT "*" /* in place of the path of a sheet */

typedef struct Tools {
    MienEditedScenario *edited;
    MienMap *map;
    GtkWidget *hint;
    Address who; /* the character, population or cast that the next click places */
} Tools;

static void tools_free(void *tools)
{
    address_clear(&((Tools *)tools)->who);
    g_free(tools);
}

static const Project *project_of(const Tools *tools)
{
    return session_project(edited_scenario_session(tools->edited));
}

static void choose_tool(Tools *tools, MarkKind kind, const char *hint)
{
    g_autofree char *text = g_strdup_printf(_("%s Escape cancels."), hint);
    map_set_tool(tools->map, kind);
    ui_set_text(tools->hint, text);
    gtk_widget_grab_focus(GTK_WIDGET(tools->map));
}

/* ---- Choosing ------------------------------------------------------------------------------- */

static void add_named(GtkWidget *list, Element element, const Named *named, const char *kind)
{
    row_list_add(list, (ListRow){{element, .id = named->id},
                                 named->name ? named->name : named->id,
                                 .detail = kind || !named->name ? kind : named->id});
}

static void add_characters(const Tools *tools, GtkWidget *list, bool things)
{
    FOR_EACH (const Character, character, project_of(tools)->characters.list) {
        if (character->named.taken && character->is_thing == things) {
            add_named(list, ELEMENT_CHARACTER, &character->named,
                      character->is_archetype ? _("archetype") : NULL);
        }
    }
}

static void add_populations(const Tools *tools, GtkWidget *list)
{
    FOR_EACH (const Named, population, project_of(tools)->populations.list) {
        if (population->taken) {
            add_named(list, ELEMENT_POPULATION, population, _("population"));
        }
    }
}

static void list_characters(void *tools, GtkWidget *list)
{
    row_list_add(list, (ListRow){{ELEMENT_CAST, .id = WHOLE_PROJECT},
                                 .title = _("Everyone in the project")});
    FOR_EACH (const CastFile, cast, project_of(tools)->casts) {
        const char *path = cast->sheet->source->path;
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *title = g_strdup_printf(_("Everyone in %s"), name);
        row_list_add(list, (ListRow){{ELEMENT_CAST, .id = path}, title, .detail = _("sheet")});
    }
    add_characters(tools, list, false);
    add_populations(tools, list);
}

static void list_things(void *tools, GtkWidget *list)
{
    add_characters(tools, list, true);
}

static void list_crowds(void *tools, GtkWidget *list)
{
    add_populations(tools, list);
    add_characters(tools, list, false);
    add_characters(tools, list, true);
}

static void list_expectations(void *tools, GtkWidget *list)
{
    row_list_add(list, (ListRow){{ELEMENT_EXPECT, .id = "that"}, .title = _("A condition holds")});
    row_list_add(list, (ListRow){.title = _("This happens")});
    FOR_EACH (const Named, event, project_of(tools)->events.list) {
        if (event->taken) {
            add_named(list, ELEMENT_EVENT, event, NULL);
        }
    }
}

static void choose_who(Tools *tools, const RowKey *key)
{
    address_keep(&tools->who, (Address){key->element, .id = key->id});
}

static void on_character(void *tools, const RowKey *key)
{
    choose_who(tools, key);
    choose_tool(tools, MARK_CHARACTER, _("Click where they stand."));
}

static void on_thing(void *tools, const RowKey *key)
{
    choose_who(tools, key);
    choose_tool(tools, MARK_THING, _("Click where it stands."));
}

static void on_crowd(void *tools, const RowKey *key)
{
    choose_who(tools, key);
    choose_tool(tools, MARK_CROWD, _("Click in a place, and the crowd spreads through it."));
}

static void on_expectation(void *tools, const RowKey *key)
{
    bool is_event = key->element == ELEMENT_EVENT;
    Setting settings[] = {{is_event ? FIELD_HAPPENS : FIELD_CLAIM, is_event ? key->id : "true"},
                          {0}};
    edited_scenario_add(((Tools *)tools)->edited, ELEMENT_EXPECT, settings);
}

static void on_place(Tools *tools)
{
    choose_tool(tools, MARK_PLACE, _("Drag from the middle of the place to its edge."));
}

static void on_wall(Tools *tools)
{
    choose_tool(tools, MARK_WALL, _("Drag from one end of the wall to the other."));
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static void add_body(const Tools *tools, const Mark *mark)
{
    bool is_crowd = mark->kind == MARK_CROWD;
    const char *who = tools->who.id;
    const Node *place = is_crowd ? place_around(tools->edited, mark->x, mark->y) : NULL;
    g_autofree char *id = edited_scenario_unused_id(tools->edited, is_crowd ? "crowd" : who);
    NumberText x = coordinate_text(mark->x);
    NumberText y = coordinate_text(mark->y);
    Setting settings[] = {
        {tools->who.element == ELEMENT_POPULATION ? FIELD_POPULATION : FIELD_SPAWN_WHO, who},
        {is_crowd ? FIELD_ID : FIELD_SPAWN_ID, is_crowd || !same_id(id, who) ? id : NULL},
        {FIELD_PLACE, node_text(place, FIELD_ID, NULL)},
        {FIELD_X, place ? NULL : x.text},
        {FIELD_Y, place ? NULL : y.text},
        {is_crowd ? FIELD_HEADCOUNT : FIELD_END, is_crowd ? NEW_HEADCOUNT : NULL},
        {0},
    };
    edited_scenario_add(tools->edited, is_crowd ? ELEMENT_CROWD : ELEMENT_SPAWN, settings);
}

static bool is_in_sheet(const Character *character, const char *path)
{
    return strcmp(path, WHOLE_PROJECT) != 0
               ? character->cast && strcmp(character->cast->sheet->source->path, path) == 0
               : !character->is_archetype && !character->is_thing;
}

static void add_sheet(const Tools *tools, const Mark *mark)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    FOR_EACH (const Character, character, project_of(tools)->characters.list) {
        if (character->named.taken && is_in_sheet(character, tools->who.id)) {
            g_string_append_printf(ids, "%s\n", character->named.id);
        }
    }
    const Node *place = place_around(tools->edited, mark->x, mark->y);
    Address scenario = {ELEMENT_SCENARIO, .id = edited_scenario_get(tools->edited)->named.id};
    session_change(edited_scenario_session(tools->edited),
                   &(Change){CHANGE_SPAWNS, scenario, .text = ids->str,
                             .settings = {{FIELD_PLACE, node_text(place, FIELD_ID, NULL)},
                                          {FIELD_X, coordinate_text(mark->x).text},
                                          {FIELD_Y, coordinate_text(mark->y).text}}});
}

static void on_drawn(Tools *tools, const Mark *mark)
{
    ui_set_text(tools->hint, NULL);
    if (mark && mark->kind == MARK_WALL) {
        edited_scenario_add(tools->edited, ELEMENT_WALL,
                            (Setting[]){{FIELD_X1, coordinate_text(mark->x).text},
                                        {FIELD_Y1, coordinate_text(mark->y).text},
                                        {FIELD_X2, coordinate_text(mark->x2).text},
                                        {FIELD_Y2, coordinate_text(mark->y2).text},
                                        {0}});
    } else if (mark && mark->kind == MARK_PLACE) {
        g_autofree char *id = edited_scenario_unused_id(tools->edited, "place");
        edited_scenario_add(tools->edited, ELEMENT_PLACE,
                            (Setting[]){{FIELD_ID, id},
                                        {FIELD_X, coordinate_text(mark->x).text},
                                        {FIELD_Y, coordinate_text(mark->y).text},
                                        {FIELD_RADIUS, coordinate_text(mark->radius).text},
                                        {0}});
    } else if (mark && edited_scenario_get(tools->edited)) {
        (tools->who.element == ELEMENT_CAST ? add_sheet : add_body)(tools, mark);
    }
}

static GtkWidget *tool_button(Tools *tools, const char *text, const char *label,
                              void (*take)(Tools *))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", text, "has-frame", false,
                                     "tooltip-text", label, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(take), tools);
    return ui_describe(button, label);
}

static GtkWidget *make_others(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_Moment"), "scenario.add::at");
    g_menu_append(menu, _("_Tally"), "scenario.add::tally");
    g_menu_append(menu, _("_Gait"), "scenario.add::gait");
    g_menu_append(menu, _("_Spawn With No Position"), "scenario.add::spawn");
    return ui_describe(g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic",
                                    "menu-model", menu, "has-frame", false, "tooltip-text",
                                    _("Add another kind of part"), NULL),
                       _("Add another kind of part"));
}

GtkWidget *scenario_tools_new(MienEditedScenario *edited, MienMap *map)
{
    Tools *tools = g_memdup2(&(Tools){edited, map, .hint = gtk_label_new(NULL)}, sizeof(Tools));
    g_object_set_data_full(G_OBJECT(map), "tools", tools, tools_free);
    g_signal_connect_swapped(map, "drawn", G_CALLBACK(on_drawn), tools);
    GtkWidget *buttons[] = {
        chooser_new(_("Character"), _("Place a character"), list_characters, on_character, tools),
        chooser_new(_("Thing"), _("Place a thing"), list_things, on_thing, tools),
        chooser_new(_("Crowd"), _("Place a crowd"), list_crowds, on_crowd, tools),
        tool_button(tools, _("Place"), _("Draw a place"), on_place),
        tool_button(tools, _("Wall"), _("Draw a wall"), on_wall),
        chooser_new(_("Expect"), _("Add an expectation"), list_expectations, on_expectation, tools),
        make_others(),
        NULL};
    GtkWidget *row = ui_box(GTK_ORIENTATION_HORIZONTAL, 0, (void *const *)buttons);
    gtk_widget_add_css_class(row, "tools");
    /* The buttons scroll if they must, so that they never widen a small window. */
    GtkWidget *bar = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", ui_pad(row, 3),
                                  "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
    GtkWidget *view = map_with_buttons(map);
    g_object_set(tools->hint, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "visible",
                 false, "can-target", false, "wrap", true, NULL);
    gtk_widget_add_css_class(tools->hint, "status");
    gtk_overlay_add_overlay(GTK_OVERLAY(view), tools->hint);
    return ui_column(0, bar, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), view, NULL);
}
