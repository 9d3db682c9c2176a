/* Rewrites the compiler's messages, which speak of XML, in the words that the window uses. */
#ifndef EDITOR_MODEL_ADVICE_PLAIN_WORDS_H
#define EDITOR_MODEL_ADVICE_PLAIN_WORDS_H

#include "compiler/edit/address.h"

/* Gives elements their nouns, and attributes their labels. An attribute is looked for in `element`
 * first. `project` tells the user's own ids from attributes, and may be null. */
char *plain_words(const Project *project, Element element, const char *text);

/* Returns a problem's message and hint in those words, or null if `problem` is null. A fault in the
 * XML itself keeps the compiler's words, since it can only be mended in the file. */
char *problem_text(const Project *project, const Diagnostic *problem);

/* Returns the problem's text if it is only a gap that a sentence asks the user to fill, or null. */
char *problem_question(const Project *project, const Diagnostic *problem);

#endif
