/* Every definition of behaviour, and every file, by kind. */
#ifndef EDITOR_BEHAVIOUR_OUTLINE_H
#define EDITOR_BEHAVIOUR_OUTLINE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienBehaviourOutline, mien_behaviour_outline, MIEN, BEHAVIOUR_OUTLINE, AdwBin)

GtkWidget *behaviour_outline_new(MienSession *session);

/* The kinds of definition that it lists, in order: all that have no page of their own. */
GArray *behaviour_kinds(void);

#endif
