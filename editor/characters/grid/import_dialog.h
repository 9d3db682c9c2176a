/* A window that previews a spreadsheet, and lets the user match its columns and import it. */
#ifndef EDITOR_CHARACTERS_GRID_IMPORT_DIALOG_H
#define EDITOR_CHARACTERS_GRID_IMPORT_DIALOG_H

#include "editor/widgets/ui.h"

/* Asks for a file first. The session must outlive `parent`. */
void import_dialog_choose(GtkWidget *parent, MienSession *session);

void import_dialog_present_text(GtkWidget *parent, MienSession *session, const char *text);

#endif
