/* The selected scenario as it is edited: its parts, own and inherited, and the one that is picked.
 * It follows the session, and sends it changes.
 *
 * Signals:
 *   changed   anything here may be different; its old nodes are no longer valid
 *   added     the picked part has just been made */
#ifndef EDITOR_STAGE_H
#define EDITOR_STAGE_H

#include "compiler/model/origin.h"
#include "compiler/source/number.h"
#include "editor/model/session.h"

G_DECLARE_FINAL_TYPE(MienStage, mien_stage, MIEN, STAGE, GObject)

MienStage *stage_new(MienSession *session);
MienSession *stage_session(const MienStage *stage);

/* Null if none is selected, and then it has no parts. */
const Scenario *stage_scenario(const MienStage *stage);
const GPtrArray *stage_parts(const MienStage *stage);

/* Of a part or anything in one. */
bool stage_inherits(const MienStage *stage, const Node *node);

/* Whether stage_change will work on it. */
bool stage_can_change(const MienStage *stage, const Node *node);

/* The <place> with this id, or null. */
const Node *stage_place(const MienStage *stage, const char *id);

/* The stem, or the stem and a number, whichever no part has. */
char *stage_free_id(const MienStage *stage, const char *stem);

/* Null for the scenario itself. Picking something inside a part picks the part. */
const Node *stage_picked(const MienStage *stage);
void stage_pick(MienStage *stage, const Node *node);

/* Each is one step to undo, and picks its result. `settings` ends in FIELD_END. Changing an
 * inherited part puts a changed copy in its place, for this scenario and its heirs alone. */
void stage_add(MienStage *stage, Element element, const Setting *settings);
void stage_change(MienStage *stage, const Node *node, const Setting *settings);

void stage_duplicate_picked(MienStage *stage);
void stage_remove_picked(MienStage *stage);

/* What to call a part, and a few words more. Neither is null. */
char *part_title(const Project *project, const Node *part);
char *part_detail(const Node *part);

/* As a designer would write it: 90, 2min, 3h. */
NumberText written_time(double seconds);

#endif
