/* Rows for the attributes of one element, made from the element table. Text becomes a change on
 * Enter, on leaving the row, and before a save; a row shows the compiler's problem with it. */
#ifndef EDITOR_FORM_H
#define EDITOR_FORM_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienForm, mien_form, MIEN, FORM, AdwBin)

/* Stands for the element's <note> in a list of fields. */
#define FIELD_NOTE FIELD_COUNT

/* Rows are laid out `across` to a line. `fields` ends in FIELD_END. */
GtkWidget *form_new(MienSession *session, int across, const Field *fields);

/* The form follows the project from then on. The address is copied. */
void form_show(GtkWidget *widget, Address address);

void form_hide_field(GtkWidget *form, Field field, bool hidden);

/* Puts the cursor in a field's row, in any form under `widget`. False if none is showing. */
bool form_focus_field(GtkWidget *widget, Field field);

#endif
