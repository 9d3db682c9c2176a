/* A form that edits one tie: a toggle for each role, and a slider for each trait of ties. */
#ifndef EDITOR_CHARACTERS_TIE_FORM_H
#define EDITOR_CHARACTERS_TIE_FORM_H

#include "editor/model/cast/neighbourhood.h"
#include "editor/widgets/ui.h"

/* Its signal "slid(trait id, value)" comes at each step of a drag, before anything is written. */
G_DECLARE_FINAL_TYPE(MienTieForm, mien_tie_form, MIEN, TIE_FORM, AdwBin)

MienTieForm *tie_form_new(MienSession *session);

/* The edge may be null. Both must last until the next call. */
void tie_form_show(MienTieForm *self, const Neighbourhood *shown, const TieEdge *edge);

/* Removes the tie, or says where it is written if that is elsewhere. */
void tie_form_remove(MienTieForm *self);

#endif
