/* Offers to say which encoding a cast is in, and shows what each would make of it. */
#ifndef EDITOR_WINDOW_ENCODING_DIALOG_H
#define EDITOR_WINDOW_ENCODING_DIALOG_H

#include "editor/widgets/ui.h"

/* The <cast> whose `encoding` could mend the problem, or null. */
const Node *cast_with_encoding_problem(const Project *project, const Diagnostic *problem);

void encoding_dialog_present(GtkWidget *parent, MienSession *session, const Node *cast);

#endif
