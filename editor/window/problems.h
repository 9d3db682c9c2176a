/* The compiler's diagnostics. Activating one runs win.show-problem with its number. */
#ifndef EDITOR_WINDOW_PROBLEMS_H
#define EDITOR_WINDOW_PROBLEMS_H

#include "editor/widgets/ui.h"

GtkWidget *problems_new(MienSession *session);

/* For a problem that is in nothing the pages show: the lines of its file around it. */
void problem_show_in_file(GtkWidget *parent, const Project *project, const Diagnostic *problem);

#endif
