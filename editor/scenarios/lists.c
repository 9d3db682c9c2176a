/* The list of scenarios, and the list of the selected scenario's parts. */
#include "editor/model/node_problems.h"
#include "editor/model/scenario_labels.h"
#include "editor/scenarios/private.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>

static void add_descendants(GtkWidget *list, const Project *project, const Scenario *parent,
                            int depth)
{
    FOR_EACH (const Scenario, scenario, project->scenarios.list) {
        if (scenario->like == parent) {
            const Named *named = &scenario->named;
            bool is_abstract = !scenario_is_playable(scenario);
            g_autofree char *title = scenario_title(project, named->id);
            row_list_add(list, (ListRow){{ELEMENT_SCENARIO, .id = named->id},
                                         title,
                                         is_abstract ? _("abstract") : NULL,
                                         depth,
                                         is_abstract,
                                         worst_problem(project, named->node)});
            if (scenario->has_heir) {
                add_descendants(list, project, scenario, depth + 1);
            }
        }
    }
}

static void show_scenarios(MienEditedScenario *edited, GtkWidget *list)
{
    const Scenario *scenario = edited_scenario_get(edited);
    row_list_add(list, (ListRow){.title = _("Scenarios")});
    add_descendants(list, session_project(edited_scenario_session(edited)), NULL, 0);
    row_list_show(list,
                  scenario ? (RowKey){ELEMENT_SCENARIO, .id = scenario->named.id} : NO_ROW_KEY);
}

static void on_scenario_picked(MienEditedScenario *edited, const RowKey *key)
{
    edited_scenario_pick(edited, NULL);
    session_select(edited_scenario_session(edited), (Address){ELEMENT_SCENARIO, .id = key->id});
}

GtkWidget *scenario_list_new(MienEditedScenario *edited)
{
    GtkWidget *list = row_list_new(_("List of scenarios"), NULL);
    follow_scenario(edited, G_CALLBACK(show_scenarios), list);
    ui_listen(list, "picked", G_CALLBACK(on_scenario_picked), edited);
    ui_add_shortcut(list, "Delete", "win.delete");
    return list;
}

static const struct {
    const char *title;
    Element elements[3];
} groups[] = {
    {N_("Cast"), {ELEMENT_SPAWN, ELEMENT_CROWD}},
    {N_("Timeline"), {ELEMENT_AT}},
    {N_("Expectations"), {ELEMENT_EXPECT, ELEMENT_TALLY}},
    {N_("Ground"), {ELEMENT_PLACE, ELEMENT_WALL, ELEMENT_GAIT}},
};

static void add_group(MienEditedScenario *edited, GtkWidget *list, size_t group)
{
    const Project *project = session_project(edited_scenario_session(edited));
    const Element *elements = groups[group].elements;
    bool has_heading = false;
    FOR_EACH (const Node, part, edited_scenario_parts(edited)) {
        if (part->element != elements[0] && part->element != elements[1] &&
            part->element != elements[2]) {
            continue;
        }
        if (!has_heading) {
            row_list_add(list, (ListRow){.title = _(groups[group].title)});
            has_heading = true;
        }
        g_autofree char *title = part_title(project, part);
        g_autofree char *detail = part_detail(project, part);
        row_list_add(list, (ListRow){{part->element, .index = part_at},
                                     title,
                                     detail,
                                     0,
                                     edited_scenario_inherits(edited, part),
                                     worst_problem(project, part)});
    }
}

static void show_parts(MienEditedScenario *edited, GtkWidget *list)
{
    guint index = 0;
    bool is_picked = g_ptr_array_find((GPtrArray *)edited_scenario_parts(edited),
                                      edited_scenario_picked(edited), &index);
    for (size_t group = 0; group < G_N_ELEMENTS(groups); group++) {
        add_group(edited, list, group);
    }
    row_list_show(list, is_picked
                            ? (RowKey){edited_scenario_picked(edited)->element, .index = index}
                            : NO_ROW_KEY);
}

static void on_part_picked(MienEditedScenario *edited, const RowKey *key)
{
    edited_scenario_pick(edited, list_item(edited_scenario_parts(edited), key->index));
}

GtkWidget *scenario_parts_new(MienEditedScenario *edited)
{
    GtkWidget *list = row_list_new(_("Parts of the scenario"), NULL);
    follow_scenario(edited, G_CALLBACK(show_parts), list);
    ui_listen(list, "picked", G_CALLBACK(on_part_picked), edited);
    ui_add_shortcut(list, "Delete", "scenario.remove");
    return list;
}
