/* One table of every archetype, character, CSV row and population, which can be sorted and
 * filtered. */
#ifndef EDITOR_CHARACTERS_CAST_TABLE_H
#define EDITOR_CHARACTERS_CAST_TABLE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCastTable, mien_cast_table, MIEN, CAST_TABLE, AdwBin)

GtkWidget *cast_table_new(MienSession *session);

#endif
