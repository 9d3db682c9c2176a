/* A problem in the window's own words, with a button for each way to mend it. */
#ifndef EDITOR_WIDGETS_PROBLEM_NOTE_H
#define EDITOR_WIDGETS_PROBLEM_NOTE_H

#include "editor/widgets/ui.h"

GtkWidget *problem_note_new(MienSession *session);

/* With null text the note is hidden. `fixes` is from find_fixes, or null. The note keeps a
 * reference to it. */
void problem_note_show(GtkWidget *note, const char *text, GPtrArray *fixes);

/* Returns a row of buttons that apply the fixes. */
GtkWidget *fix_buttons_new(MienSession *session, GPtrArray *fixes);

/* Whether two lists of fixes would make the same buttons. Either may be null. */
bool fixes_look_same(const GPtrArray *a, const GPtrArray *b);

#endif
