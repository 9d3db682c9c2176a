/* The dialogs in which the editor asks the user something. */
#ifndef EDITOR_WIDGETS_DIALOGS_H
#define EDITOR_WIDGETS_DIALOGS_H

#include "editor/widgets/ui.h"

/* `responses` holds pairs of an id and a label, ending in null. Escape gives the first, and the
 * last is the default. Connect to "response", then present the dialog. */
AdwMessageDialog *dialog_new(GtkWidget *parent, const char *heading, const char *body,
                             const char *const *responses);

void dialog_tell(GtkWidget *parent, const char *heading, const char *body);

/* Asks for the id of a new definition, and adds it. `within` is a new trait's model, or the parent
 * of anything else. It may be null. */
void dialog_add(GtkWidget *parent, MienSession *session, Element element, const char *within);

void dialog_rename(GtkWidget *parent, MienSession *session, Address address);

/* Lists the uses of a definition, and deletes it if the user agrees. */
void dialog_delete(GtkWidget *parent, MienSession *session, Address address);

typedef void (*FileChosen)(GtkWidget *parent, const char *path);

typedef struct FileQuestion {
    const char *title;
    const char *suggested; /* the name to save as; null to open */
    const char *folder;    /* may be null */
    const char *pattern;
    FileChosen chosen; /* given a null path if the user cancels */
} FileQuestion;

void dialog_choose_file(GtkWidget *parent, FileQuestion question);

#endif
