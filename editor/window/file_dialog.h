/* The dialog that adds a file to the project, or moves a definition to another file. */
#ifndef EDITOR_WINDOW_FILE_DIALOG_H
#define EDITOR_WINDOW_FILE_DIALOG_H

#include "editor/widgets/ui.h"

/* With an address whose id is null, it only makes a new file. */
void file_dialog_present(GtkWidget *parent, MienSession *session, Address moved);

#endif
