/* The map of cause and effect, as four columns joined by lines. A click lights the chains through
 * one definition, and a second click opens it. */
#ifndef EDITOR_BEHAVIOUR_CAUSE_VIEW_H
#define EDITOR_BEHAVIOUR_CAUSE_VIEW_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCauseView, mien_cause_view, MIEN, CAUSE_VIEW, GtkBox)

/* It does not scroll by itself. */
GtkWidget *cause_view_new(MienSession *session);

#endif
