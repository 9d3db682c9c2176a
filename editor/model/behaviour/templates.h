/* Ready-made behaviour for common cases. Each template is a small project in the editor's
 * resources, which CHANGE_PASTE copies into the user's. */
#ifndef EDITOR_MODEL_BEHAVIOUR_TEMPLATES_H
#define EDITOR_MODEL_BEHAVIOUR_TEMPLATES_H

#include <glib.h>

typedef struct Template {
    char *title;   /* the name of its <mien> */
    char *summary; /* and the note */
    char *text;
} Template;

/* Returns the Templates, in the order of their files' names. */
GPtrArray *templates_list(void);

#endif
