/* An entry that offers the project's ids as you type. Up and Down choose one; Tab takes it. With
 * none on offer, Down asks for some. */
#ifndef EDITOR_WIDGETS_COMPLETION_H
#define EDITOR_WIDGETS_COMPLETION_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCompletion, mien_completion, MIEN, COMPLETION, AdwBin)

/* What is offered depends on the type: see offers.h.
 * In an expression or a list, the word at the cursor is completed. */
GtkWidget *completion_new(MienSession *session, ValueType type, const char *label);
GtkWidget *completion_entry(GtkWidget *completion);

/* The model whose traits are offered without a prefix, or null. */
void completion_set_scope(GtkWidget *completion, const char *model);

/* Offers what suits that field of that element. */
void completion_set_field(GtkWidget *completion, Address address, Field field);

/* Offers only the traits that have this scope; and things in place of characters, if it is theirs.
 */
void completion_limit_to(GtkWidget *completion, mien_scope owner);

/* Sets the text without offering anything. */
void completion_set_text(GtkWidget *completion, const char *text);
const char *completion_text(GtkWidget *completion);

#endif
