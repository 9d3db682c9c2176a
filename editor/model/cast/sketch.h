/* A few sentences on what marks a character out. Every word that describes it comes from the
 * project: the traits' names and poles, and the roles. */
#ifndef EDITOR_MODEL_CAST_SKETCH_H
#define EDITOR_MODEL_CAST_SKETCH_H

#include "editor/model/draft.h"

/* What to look for in the characters of one compilation, worked out once. */
typedef struct Sketcher Sketcher;

/* The snapshot must have a blob. */
Sketcher *sketcher_new(Snapshot *snapshot);
void sketcher_free(Sketcher *sketcher);

/* `draft` has the values of the character with this id. */
char *sketch_character(const Sketcher *sketcher, const char *id, const Draft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sketcher, sketcher_free)

#endif
