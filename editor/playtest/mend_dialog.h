/* The dialog that searches for numbers which mend a failing expectation. */
#ifndef EDITOR_PLAYTEST_MEND_DIALOG_H
#define EDITOR_PLAYTEST_MEND_DIALOG_H

#include "editor/widgets/ui.h"

/* Makes a button that opens it. The expectation is given by its scenario's id and its title. */
GtkWidget *mend_button_new(MienSession *session, const char *scenario, const char *title,
                           uint32_t seeds);

#endif
