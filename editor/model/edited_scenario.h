/* The selected scenario as it is edited: its parts, own and inherited, and the one that is picked.
 * It follows the session, and sends it changes.
 *
 * Signals:
 *   changed   anything here may be different; its old nodes are no longer valid
 *   added     the picked part has just been made */
#ifndef EDITOR_MODEL_EDITED_SCENARIO_H
#define EDITOR_MODEL_EDITED_SCENARIO_H

#include "compiler/model/origin.h"
#include "editor/model/session.h"

G_DECLARE_FINAL_TYPE(MienEditedScenario, mien_edited_scenario, MIEN, EDITED_SCENARIO, GObject)

MienEditedScenario *edited_scenario_new(MienSession *session);
MienSession *edited_scenario_session(const MienEditedScenario *edited);

/* Null if none is selected, and then it has no parts. */
const Scenario *edited_scenario_get(const MienEditedScenario *edited);
const GPtrArray *edited_scenario_parts(const MienEditedScenario *edited);

/* Of a part or anything in one. */
bool edited_scenario_inherits(const MienEditedScenario *edited, const Node *node);

/* Whether edited_scenario_change will work on it. */
bool edited_scenario_can_change(const MienEditedScenario *edited, const Node *node);

/* The <place> with this id, or null. */
const Node *edited_scenario_place(const MienEditedScenario *edited, const char *id);

/* The stem, or the stem and a number, whichever no part has. */
char *edited_scenario_unused_id(const MienEditedScenario *edited, const char *stem);

/* Null for the scenario itself. Picking something inside a part picks the part. */
const Node *edited_scenario_picked(const MienEditedScenario *edited);
void edited_scenario_pick(MienEditedScenario *edited, const Node *node);

/* Each is one step to undo, and picks its result. `settings` ends in FIELD_END. Changing an
 * inherited part puts a changed copy in its place, for this scenario and its heirs alone. */
void edited_scenario_add(MienEditedScenario *edited, Element element, const Setting *settings);
void edited_scenario_change(MienEditedScenario *edited, const Node *node, const Setting *settings);

void edited_scenario_duplicate_picked(MienEditedScenario *edited);
void edited_scenario_remove_picked(MienEditedScenario *edited);

#endif
