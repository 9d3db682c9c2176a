/* The Playtest page plays a scenario, and shows what happens and why. */
#ifndef EDITOR_PLAYTEST_PAGE_H
#define EDITOR_PLAYTEST_PAGE_H

#include "editor/widgets/ui.h"

GtkWidget *playtest_page_new(MienSession *session);

/* The bar is hidden unless a play is running and its page is not showing. */
GtkWidget *running_bar_new(MienSession *session, const char *watch_action);

#endif
