/* The widgets of the Scenarios page. Each follows the edited scenario, which outlives it. */
#ifndef EDITOR_SCENARIOS_PRIVATE_H
#define EDITOR_SCENARIOS_PRIVATE_H

#include "compiler/source/number.h"
#include "editor/model/edited_scenario.h"
#include "editor/widgets/map/map.h"

/* lists.c */
GtkWidget *scenario_list_new(MienEditedScenario *edited);
GtkWidget *scenario_parts_new(MienEditedScenario *edited);

/* map.c */
MienMap *scenario_map_new(MienEditedScenario *edited);

/* Returns the smallest place that contains the point, or null. */
const Node *place_around(const MienEditedScenario *edited, double x, double y);

/* tools.c */
GtkWidget *scenario_tools_new(MienEditedScenario *edited, MienMap *map);

/* inspector.c */
GtkWidget *scenario_inspector_new(MienEditedScenario *edited);

/* Calls `callback(edited, widget)` on every "changed". It is in page.c. */
void follow_scenario(MienEditedScenario *edited, GCallback callback, void *widget);

static inline NumberText coordinate_text(double value)
{
    return number_rounded(value, 4);
}

#endif
