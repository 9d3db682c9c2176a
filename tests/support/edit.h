/* Editing a project through the document, with no session and no window. */
#ifndef TESTS_EDIT_H
#define TESTS_EDIT_H

#include "compiler/edit/change.h"
#include "compiler/edit/disk.h"
#include "tests/support/content.h"

#define AT(kind, name) ((Address){ELEMENT_##kind, .id = (name)})

typedef struct Editing {
    Document *document;
    Compilation *compilation; /* of the document as it is now */
} Editing;

/* Lasts until the test ends. */
Editing *editing_open(const char *path);
void editing_compile(Editing *editing);

/* Gives the refusal, or null if the change was made. */
const char *editing_try(Editing *editing, Change change);

/* Fails the test if the change is refused. */
void editing_do(Editing *editing, Change change);

/* Saves, and gives what is then in the file. */
const char *editing_saved(Editing *editing, const char *path);

#endif
