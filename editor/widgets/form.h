/* A form with a row for each attribute of one element, built from the element table. Text becomes a
 * change on Enter, on leaving the row, and before a save. A row that has a problem is
 * marked, and the problem is told under the form. */
#ifndef EDITOR_WIDGETS_FORM_H
#define EDITOR_WIDGETS_FORM_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienForm, mien_form, MIEN, FORM, AdwBin)

/* Rows are laid out `across` to a line. `fields` ends in FIELD_END. */
GtkWidget *form_new(MienSession *session, int across, const Field *fields);

/* The same for a row of a table, with no labels. Each input joins the size group in the same place
 * of `columns`, and the first takes any spare room. */
GtkWidget *form_new_row(MienSession *session, const Field *fields, GtkSizeGroup *const *columns);

/* Replaces the rows, giving a whole line to each that may hold a long text. The row that has the
 * cursor is kept. */
void form_set_fields(GtkWidget *widget, const Field *fields);

/* Shows the element, and follows the project from then on. The address is copied. */
void form_show(GtkWidget *widget, Address address);

void form_hide_field(GtkWidget *form, Field field, bool hidden);

/* Returns the MienFieldInput for the element's field in any form under `widget`, or null if none is
 * showing. */
GtkWidget *form_find_input(GtkWidget *widget, Address address, Field field);

/* Puts the cursor in that input. Returns false if there is none. */
bool form_focus_field(GtkWidget *widget, Address address, Field field);

#endif
