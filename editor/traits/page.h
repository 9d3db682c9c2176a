/* The Traits page holds the outline, the graph or the matrix of weights, and the inspector. */
#ifndef EDITOR_TRAITS_PAGE_H
#define EDITOR_TRAITS_PAGE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienTraitsPage, mien_traits_page, MIEN, TRAITS_PAGE, AdwBin)

GtkWidget *traits_page_new(MienSession *session);

#endif
