/* One edit of XML text that belongs to no project. Whatever is wrong in it goes unreported. */
#ifndef COMPILER_EDIT_LOOSE_EDIT_H
#define COMPILER_EDIT_LOOSE_EDIT_H

#include "compiler/edit/plan.h"

typedef struct LooseEdit {
    const Node *root; /* null if the text cannot be understood */
    Plan *plan;       /* for the caller to add splices to */
    Source *source;
    Pool *pool;
} LooseEdit;

/* Takes ownership of the text. */
LooseEdit loose_edit_begin(char *text);
void loose_edit_clear(LooseEdit *edit);

/* Gives a new text, with the splices made. */
char *loose_edit_result(const LooseEdit *edit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LooseEdit, loose_edit_clear)

#endif
