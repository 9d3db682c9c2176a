/* Every status, or every line, as the rows of a table that is edited in place. */
#ifndef EDITOR_BEHAVIOUR_TABLE_H
#define EDITOR_BEHAVIOUR_TABLE_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienBehaviourTable, mien_behaviour_table, MIEN, BEHAVIOUR_TABLE, AdwBin)

GtkWidget *status_table_new(MienSession *session);
GtkWidget *line_table_new(MienSession *session);

/* Returns the kind of definition that the table shows and adds. */
Element table_definitions(GtkWidget *table);

#endif
