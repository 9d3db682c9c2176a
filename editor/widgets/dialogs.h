/* The questions that the editor asks. */
#ifndef EDITOR_WIDGETS_DIALOGS_H
#define EDITOR_WIDGETS_DIALOGS_H

#include "editor/widgets/ui.h"

/* `responses` are pairs of an id and a label, ending in null. The first is the one that Escape
 * gives, and the last is the default. Connect to "response", then present it. */
AdwMessageDialog *dialog_new(GtkWidget *parent, const char *heading, const char *body,
                             const char *const *responses);

void dialog_tell(GtkWidget *parent, const char *heading, const char *body);

/* Asks for the id of something new, and adds it. `within` is a new trait's model, or what a new
 * character is like; it may be null. */
void dialog_add(GtkWidget *parent, MienSession *session, Element element, const char *within);

void dialog_rename(GtkWidget *parent, MienSession *session, Address address);

/* Says what uses the thing, and deletes it if the user agrees. */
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
