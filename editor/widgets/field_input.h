/* The control for one field, chosen by its type. Whatever it looks like, its value is the text of
 * the attribute, which is empty if the attribute is to be left out.
 *
 * Signals:
 *   typed     the text is another, and may be half done
 *   settled   the user has chosen, pressed Enter or left */
#ifndef EDITOR_WIDGETS_FIELD_INPUT_H
#define EDITOR_WIDGETS_FIELD_INPUT_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienFieldInput, mien_field_input, MIEN, FIELD_INPUT, AdwBin)

GtkWidget *field_input_new(MienSession *session, Field field);
Field field_input_field(GtkWidget *input);

char *field_input_text(GtkWidget *input);

/* Shows what the project says there. It emits nothing. */
void field_input_load(GtkWidget *input, Address address);

/* The entry, text view, drop-down or button inside, which takes the focus. */
GtkWidget *field_input_control(GtkWidget *input);

#endif
