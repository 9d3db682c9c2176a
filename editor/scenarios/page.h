/* The Scenarios page edits a scenario on a map and a timeline. */
#ifndef EDITOR_SCENARIOS_PAGE_H
#define EDITOR_SCENARIOS_PAGE_H

#include "editor/widgets/ui.h"

GtkWidget *scenarios_page_new(MienSession *session);

#endif
