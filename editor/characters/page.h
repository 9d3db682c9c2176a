/* The Characters page shows the cast in four views: one character's card and sliders, a grid of
 * all, a comparison of a few, and their ties. */
#ifndef EDITOR_CHARACTERS_PAGE_H
#define EDITOR_CHARACTERS_PAGE_H

#include "editor/widgets/ui.h"

GtkWidget *characters_page_new(MienSession *session);

#endif
