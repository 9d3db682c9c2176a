/* The parts of the Scenarios page. Each follows the stage, which outlives it. */
#ifndef EDITOR_SCENARIOS_PRIVATE_H
#define EDITOR_SCENARIOS_PRIVATE_H

#include "editor/model/stage.h"
#include "editor/widgets/map/map.h"

/* scenario_lists.c */
GtkWidget *scenario_list_new(MienStage *stage);
GtkWidget *scenario_parts_new(MienStage *stage);

/* scenario_ground.c */
MienMap *scenario_ground_new(MienStage *stage);

/* The smallest place that holds the point, or null. */
const Node *place_around(const MienStage *stage, double x, double y);

/* scenario_tools.c */
GtkWidget *scenario_tools_new(MienStage *stage, MienMap *map);

/* scenario_inspector.c */
GtkWidget *scenario_inspector_new(MienStage *stage);

/* scenarios_page.c: calls `callback(stage, widget)` whenever the stage changes. */
void follow_stage(MienStage *stage, GCallback callback, void *widget);

static inline NumberText coordinate_text(double value)
{
    return number_rounded(value, 4);
}

#endif
