/* The Playtest page plays a scenario, and shows what happens and why. */
#ifndef EDITOR_PLAYTEST_PAGE_H
#define EDITOR_PLAYTEST_PAGE_H

#include "editor/widgets/ui.h"

GtkWidget *playtest_page_new(MienSession *session);

#endif
