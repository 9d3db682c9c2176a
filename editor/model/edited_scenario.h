/* The selected scenario as the Scenarios page edits it: its own and inherited parts, and the part
 * that is picked. It follows the session, and sends changes to it.
 *
 * Signals:
 *   changed   anything may be different, and nodes from before are invalid
 *   added     the picked part has just been created */
#ifndef EDITOR_MODEL_EDITED_SCENARIO_H
#define EDITOR_MODEL_EDITED_SCENARIO_H

#include "compiler/model/origin.h"
#include "editor/model/session.h"

G_DECLARE_FINAL_TYPE(MienEditedScenario, mien_edited_scenario, MIEN, EDITED_SCENARIO, GObject)

MienEditedScenario *edited_scenario_new(MienSession *session);
MienSession *edited_scenario_session(const MienEditedScenario *edited);

/* With no scenario selected, these return null and an empty array. */
const Scenario *edited_scenario_get(const MienEditedScenario *edited);
const GPtrArray *edited_scenario_parts(const MienEditedScenario *edited);

/* Returns whether a part, or any node inside one, comes from an ancestor of the scenario. */
bool edited_scenario_inherits(const MienEditedScenario *edited, const Node *node);

/* Returns whether edited_scenario_change will work on the node. */
bool edited_scenario_can_change(const MienEditedScenario *edited, const Node *node);

/* Returns the <place> with this id, or null. */
const Node *edited_scenario_place(const MienEditedScenario *edited, const char *id);

/* Returns `stem`, with a number added if some part already has that id. */
char *edited_scenario_unused_id(const MienEditedScenario *edited, const char *stem);

/* A null part means the scenario itself. Picking a node inside a part picks the part. */
const Node *edited_scenario_picked(const MienEditedScenario *edited);
void edited_scenario_pick(MienEditedScenario *edited, const Node *node);

/* Each of these is one undo step, and picks its result. `settings` ends in FIELD_END. Changing an
 * inherited part replaces it with a changed copy, in this scenario and its descendants only. */
void edited_scenario_add(MienEditedScenario *edited, Element element, const Setting *settings);
void edited_scenario_change(MienEditedScenario *edited, const Node *node, const Setting *settings);

void edited_scenario_duplicate_picked(MienEditedScenario *edited);
void edited_scenario_remove_picked(MienEditedScenario *edited);

#endif
