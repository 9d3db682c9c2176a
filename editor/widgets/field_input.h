/* The control for one field, chosen by the field's type. Its value is always the text of the
 * attribute, and is empty if the attribute should be left out.
 *
 * Signals:
 *   typed     the text has changed, and may be incomplete
 *   settled   the user has made a choice, pressed Enter or moved the focus away */
#ifndef EDITOR_WIDGETS_FIELD_INPUT_H
#define EDITOR_WIDGETS_FIELD_INPUT_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienFieldInput, mien_field_input, MIEN, FIELD_INPUT, AdwBin)

GtkWidget *field_input_new(MienSession *session, Field field);
Field field_input_field(GtkWidget *input);

char *field_input_text(GtkWidget *input);

/* Shows the attribute's value in the project, without emitting a signal. */
void field_input_load(GtkWidget *input, Address address);

/* Returns the entry, text view, drop-down or button that takes the focus. */
GtkWidget *field_input_control(GtkWidget *input);

#endif
