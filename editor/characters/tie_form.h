/* A form that edits one tie, or says where an inherited tie comes from. */
#ifndef EDITOR_CHARACTERS_TIE_FORM_H
#define EDITOR_CHARACTERS_TIE_FORM_H

#include "editor/model/neighbourhood.h"
#include "editor/widgets/ui.h"

GtkWidget *tie_form_new(MienSession *session);

/* With a null edge, the form explains how to make a tie. Call it again after every compilation. */
void tie_form_show(GtkWidget *form, const TieEdge *edge);

void tie_form_remove(GtkWidget *form);

/* Adds a <tie> unless there already is one. If that is impossible, a notice says why. */
void tie_write(MienSession *session, const Character *from, const Character *to);

#endif
