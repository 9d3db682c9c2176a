/* The Characters page shows the cast table and the radar beside the selected character or
 * population. */
#ifndef EDITOR_CHARACTERS_PAGE_H
#define EDITOR_CHARACTERS_PAGE_H

#include "editor/widgets/ui.h"

GtkWidget *characters_page_new(MienSession *session);

#endif
