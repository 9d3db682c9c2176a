/* The tree that `like` makes, seen from above: a character's heirs are those who are like it. */
#ifndef COMPILER_LOWER_HEIRS_H
#define COMPILER_LOWER_HEIRS_H

#include "compiler/model/characters.h"
#include "compiler/model/project.h"

/* Linked lists of the taken characters. Both arrays go by a character's index in the blob. */
typedef struct Heirs {
    const Character **first;
    const Character **next;
} Heirs;

Heirs list_heirs(const Project *project, Pool *pool);

#define FOR_EACH_HEIR(heir, character, heirs)                                                      \
    for (const Character *(heir) = (heirs).first[(character)->named.index]; (heir);                \
         (heir) = (heirs).next[(heir)->named.index])

static inline bool has_heirs(Heirs heirs, const Character *character)
{
    return heirs.first[character->named.index] != NULL;
}

#endif
