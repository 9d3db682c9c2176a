/* One tie: its roles as buttons, its form, or where it comes from. */
#ifndef EDITOR_CHARACTERS_TIE_FORM_H
#define EDITOR_CHARACTERS_TIE_FORM_H

#include "editor/model/neighbourhood.h"
#include "editor/widgets/ui.h"

GtkWidget *tie_form_new(MienSession *session);

/* Null shows how to make a tie. Call it again after every compilation. */
void tie_form_show(GtkWidget *form, const TieEdge *edge);

void tie_form_remove(GtkWidget *form);

/* Writes a tie unless there is one, or says why it cannot. */
void tie_write(MienSession *session, const Character *from, const Character *to);

#endif
