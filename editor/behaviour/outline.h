/* The sidebar of the Behaviour page, which lists every definition and file by kind. */
#ifndef EDITOR_BEHAVIOUR_OUTLINE_H
#define EDITOR_BEHAVIOUR_OUTLINE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienBehaviourOutline, mien_behaviour_outline, MIEN, BEHAVIOUR_OUTLINE, AdwBin)

GtkWidget *behaviour_outline_new(MienSession *session);

/* Returns the Elements that the outline lists, in order. They are the kinds of definition that have
 * no page of their own. */
GArray *behaviour_kinds(void);

#endif
