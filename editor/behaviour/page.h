/* The Behaviour page edits actions, choices, rules and every other definition that has no page of
 * its own. */
#ifndef EDITOR_BEHAVIOUR_PAGE_H
#define EDITOR_BEHAVIOUR_PAGE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienBehaviourPage, mien_behaviour_page, MIEN, BEHAVIOUR_PAGE, AdwBin)

GtkWidget *behaviour_page_new(MienSession *session);

#endif
