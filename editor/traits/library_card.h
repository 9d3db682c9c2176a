/* The face of one card in the library's gallery. */
#ifndef EDITOR_TRAITS_LIBRARY_CARD_H
#define EDITOR_TRAITS_LIBRARY_CARD_H

#include "editor/model/traits/gallery.h"
#include "editor/widgets/ui.h"

/* Returns a toggle button. The entry must last as long as that is shown. */
GtkWidget *library_card_new(const GalleryEntry *entry, Presence presence);

#endif
