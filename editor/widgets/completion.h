/* An entry that suggests the project's ids as the user types. Up and Down choose a suggestion, and
 * Tab accepts it. If none is showing, Down asks for some. An expression is coloured. */
#ifndef EDITOR_WIDGETS_COMPLETION_H
#define EDITOR_WIDGETS_COMPLETION_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCompletion, mien_completion, MIEN, COMPLETION, AdwBin)

/* The type decides what is suggested: see suggestions.h. In an expression or a list, only the word
 * at the cursor is completed. */
GtkWidget *completion_new(MienSession *session, ValueType type, const char *label);
GtkWidget *completion_entry(GtkWidget *completion);

/* Sets the model whose traits are suggested without a prefix. It may be null. */
void completion_set_scope(GtkWidget *completion, const char *model);

/* Suggests what suits this field of this element. */
void completion_set_field(GtkWidget *completion, Address address, Field field);

/* Suggests only traits with this scope. For MIEN_OF_THINGS, it also suggests things in place of
 * characters. */
void completion_limit_to(GtkWidget *completion, mien_scope owner);

/* Puts ids in place of any readable names that were typed for them. */
void completion_take_names(GtkWidget *completion);

/* Sets the text without suggesting anything. */
void completion_set_text(GtkWidget *completion, const char *text);
const char *completion_text(GtkWidget *completion);

#endif
