/* Lists the text in a project that a player may read. */
#ifndef COMPILER_TRANSLATE_TEXTS_H
#define COMPILER_TRANSLATE_TEXTS_H

#include "compiler/model/choices.h"
#include "compiler/model/project.h"

typedef struct Text {
    const char *context; /* a line's key, or such as "status robbed": it outlasts a rewording */
    const char **words;  /* where the model keeps it */
    Place place;
    const Choice *choice; /* of a line; otherwise both are null */
    const Option *option;
} Text;

/* Gives a list of Text, which belongs to the pool: the lines, then the names of all that goes into
 * the blob. Several may have the same context and words, and so share one translation. */
GPtrArray *list_texts(const Project *project, Pool *pool);

/* What a translator needs to know of a line, in lines of its own. Null for any other text. */
char *text_comment(const Text *text);

#endif
