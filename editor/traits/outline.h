/* The sidebar of the Traits page, a searchable list of aspects, models and traits. */
#ifndef EDITOR_TRAITS_OUTLINE_H
#define EDITOR_TRAITS_OUTLINE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienOutline, mien_outline, MIEN, OUTLINE, AdwBin)

/* `search` is an entry, placed by the caller, that filters the rows. */
GtkWidget *trait_outline_new(MienSession *session, GtkWidget *search);

#endif
