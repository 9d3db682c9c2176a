/* A widget that edits any element and its descendants, using only the element table. Children are
 * cards that can be added, expanded, moved, copied and removed. It does not scroll by itself. */
#ifndef EDITOR_WIDGETS_ELEMENT_EDITOR_H
#define EDITOR_WIDGETS_ELEMENT_EDITOR_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienElementEditor, mien_element_editor, MIEN, ELEMENT_EDITOR, AdwBin)

/* Short fields are laid out `across` to a line: 1 suits 320 pixels, and 2 suits 480. */
GtkWidget *element_editor_new(MienSession *session, int across);

/* Shows the element, and follows the project from then on. The address is copied. If the element
 * does not exist, nothing is shown. Call this on "compiled" too, so that it follows a rename. */
void element_editor_show(GtkWidget *editor, Address address);

/* Hides a kind of child that the page shows in its own way. Call it before showing anything. */
void element_editor_leave_out(GtkWidget *editor, Element child);

/* Finds an editor under `widget` that holds the element, expands its card and puts the cursor in
 * the field. FIELD_END means the first field that needs filling in. Returns false if no editor
 * holds it. */
bool element_editor_reveal(GtkWidget *widget, Address address, Field field);

/* Opens an editor in a window of its own, and returns the window. */
GtkWidget *element_window_present(GtkWidget *parent, MienSession *session, Address address);

#endif
