/* Short descriptions of the parts of a scenario, for its list, map and timeline. */
#ifndef EDITOR_MODEL_SCENARIO_LABELS_H
#define EDITOR_MODEL_SCENARIO_LABELS_H

#include "compiler/edit/address.h"
#include "compiler/source/number.h"

/* What to call a part, and a few words more. Neither is null. */
char *part_title(const Project *project, const Node *part);
char *part_detail(const Node *part);

/* As a designer would write it: 90, 2min, 3h. */
NumberText written_time(double seconds);

#endif
