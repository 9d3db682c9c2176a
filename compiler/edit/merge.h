/* Merges two versions of a text that were each edited from a third. */
#ifndef COMPILER_EDIT_MERGE_H
#define COMPILER_EDIT_MERGE_H

#include <glib.h>

/* Gives the base with the changes of both, or null if they change one line in different ways.
 * Unlike diff3, it takes changes to neighbouring lines, and lines that both add at one place, since
 * in a project those are nearly always separate definitions. */
GBytes *merge_texts(GBytes *base_text, GBytes *our_text, GBytes *their_text);

#endif
