/* A list of every character, archetype, thing and population, each with its face. */
#ifndef EDITOR_CHARACTERS_CAST_LIST_H
#define EDITOR_CHARACTERS_CAST_LIST_H

#include "editor/widgets/ui.h"

/* Its signal "activated" says that the user pressed Enter on a row. */
G_DECLARE_FINAL_TYPE(MienCastList, mien_cast_list, MIEN, CAST_LIST, AdwBin)

GtkWidget *cast_list_new(MienSession *session);

#endif
