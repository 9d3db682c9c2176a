/* Edits any element and all that is inside it, knowing only the element table. Its parts are cards
 * that can be added, opened, moved, copied and removed. It does not scroll by itself. */
#ifndef EDITOR_WIDGETS_ELEMENT_EDITOR_H
#define EDITOR_WIDGETS_ELEMENT_EDITOR_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienElementEditor, mien_element_editor, MIEN, ELEMENT_EDITOR, AdwBin)

/* Short fields are laid out `across` to a line: 1 suits 320 pixels, and 2 suits 480. */
GtkWidget *element_editor_new(MienSession *session, int across);

/* It follows the project from then on. The address is copied; one that leads nowhere shows nothing.
 * Call it on "compiled" too, so that it follows a rename. */
void element_editor_show(GtkWidget *editor, Address address);

/* For a page that shows some kind of child in a way of its own. Call it before showing anything. */
void element_editor_leave_out(GtkWidget *editor, Element child);

/* In any editor under `widget` that holds the element, opens its card and puts the cursor in the
 * field; for FIELD_END, in the first that needs filling in. False if no editor holds it. */
bool element_editor_reveal(GtkWidget *widget, Address address, Field field);

/* An editor in a window of its own, which it gives. */
GtkWidget *element_window_present(GtkWidget *parent, MienSession *session, Address address);

#endif
