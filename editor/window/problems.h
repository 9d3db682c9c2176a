/* The list of the compiler's diagnostics. Activating a row runs win.show-problem with its index. */
#ifndef EDITOR_WINDOW_PROBLEMS_H
#define EDITOR_WINDOW_PROBLEMS_H

#include "editor/widgets/ui.h"

GtkWidget *problems_new(MienSession *session);

/* Shows the lines around a problem in a dialog. It is for problems in nothing that the pages
 * edit. */
void problem_show_in_file(GtkWidget *parent, const Project *project, const Diagnostic *problem);

#endif
