/* Short descriptions of the parts of a scenario, for its list, map and timeline. */
#ifndef EDITOR_MODEL_SCENARIO_LABELS_H
#define EDITOR_MODEL_SCENARIO_LABELS_H

#include "compiler/edit/address.h"
#include "compiler/source/number.h"

/* A part's title, and a few words of detail. Neither is ever null. */
char *part_title(const Project *project, const Node *part);
char *part_detail(const Project *project, const Node *part);

/* Returns the names of those whom a spawn, a move or the like is about. */
char *cue_subject(const Project *project, const Node *cue);

/* Returns the scenario's name, or else its id in words. The project need not have it. */
char *scenario_title(const Project *project, const char *id);

/* Formats a time as a designer would write it, such as 90, 2min or 3h. */
NumberText written_time(double seconds);

#endif
