/* What every definition in a project starts with, and the lists that hold definitions. */
#ifndef COMPILER_MODEL_NAMED_H
#define COMPILER_MODEL_NAMED_H

#include "compiler/source/place.h"

/* The model points back at the XML that it came from, for the editor and for diagnostics. The
 * types are opaque here so that other code reads checked values instead. See origin.h. */
typedef struct Node Node;
typedef struct Attribute Attribute;

/* An id from `was`, which still finds the definition in a game. */
typedef struct FormerId {
    const char *id;
    Place place;
} FormerId;

/* The first member of everything that has an id. */
typedef struct Named {
    const char *id;
    const char *name;   /* or null */
    const Node *node;   /* null for a row of a cast */
    Place place;        /* of the id */
    uint32_t index;     /* in the blob; for a model, in the order declared */
    bool taken;         /* it goes into the blob: no <include only="..."> left it out */
    GArray *former_ids; /* of FormerId, or null */
} Named;

/* The definitions of one kind. No two of them have the same id. */
typedef struct Registry {
    const char *noun; /* what messages call one of them */
    GPtrArray *list;  /* of Named */
    GHashTable *by_id;
} Registry;

/* Orders an array of pointers to Named by id. */
int compare_named(const void *left, const void *right);

/* The next five need a definition that was written in XML. */

/* The name of its element, such as "action". */
const char *named_kind(const Named *named);

/* Where its element starts. */
Place named_start(const Named *named);

/* False for a rule whose id the compiler made up. */
bool named_has_own_id(const Named *named);

/* Whether it has off="true", of its own or from an override. */
bool named_is_off(const Named *named);

/* A hash of all that its element says. Moving the element or changing a note leaves it the same. */
uint64_t named_fingerprint(const Named *named);

/* Whether a list of ids or tags has `word`. The list ends in null, or is null. */
bool has_word(char *const *words, const char *word);

/* Null past the end of the list. */
static inline void *list_item(const GPtrArray *list, guint index)
{
    return index < list->len ? list->pdata[index] : NULL;
}

/* Loops over a GPtrArray that holds no nulls. The outer loop only declares the index. */
#define FOR_EACH(type, item, list)                                                                 \
    for (guint item##_at = 0, item##_once = 1; item##_once; item##_once = 0)                       \
        for (__typeof__(type) *(item) = list_item(list, 0); (item);                                \
             (item) = list_item(list, ++item##_at))

#endif
