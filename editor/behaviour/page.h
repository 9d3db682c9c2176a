/* Actions, choices, rules and all else that is neither a trait nor a character. */
#ifndef EDITOR_BEHAVIOUR_PAGE_H
#define EDITOR_BEHAVIOUR_PAGE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienBehaviourPage, mien_behaviour_page, MIEN, BEHAVIOUR_PAGE, AdwBin)

GtkWidget *behaviour_page_new(MienSession *session);

#endif
