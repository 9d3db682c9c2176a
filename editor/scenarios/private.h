/* The parts of the Scenarios page. Each follows the stage, which outlives it. */
#ifndef EDITOR_SCENARIOS_PRIVATE_H
#define EDITOR_SCENARIOS_PRIVATE_H

#include "compiler/source/number.h"
#include "editor/model/edited_scenario.h"
#include "editor/widgets/map/map.h"

/* scenario_lists.c */
GtkWidget *scenario_list_new(MienEditedScenario *edited);
GtkWidget *scenario_parts_new(MienEditedScenario *edited);

/* scenario_ground.c */
MienMap *scenario_map_new(MienEditedScenario *edited);

/* The smallest place that holds the point, or null. */
const Node *place_around(const MienEditedScenario *edited, double x, double y);

/* scenario_tools.c */
GtkWidget *scenario_tools_new(MienEditedScenario *edited, MienMap *map);

/* scenario_inspector.c */
GtkWidget *scenario_inspector_new(MienEditedScenario *edited);

/* scenarios_page.c: calls `callback(stage, widget)` whenever the stage changes. */
void follow_scenario(MienEditedScenario *edited, GCallback callback, void *widget);

static inline NumberText coordinate_text(double value)
{
    return number_rounded(value, 4);
}

#endif
