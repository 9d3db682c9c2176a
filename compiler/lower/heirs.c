/* Turns each character's pointer to the one that it is like into lists of heirs. */
#include "compiler/lower/heirs.h"

Heirs list_heirs(const Project *project, Pool *pool)
{
    const GPtrArray *characters = project->characters.list;
    Heirs heirs = {POOL_NEW(pool, const Character *, characters->len),
                   POOL_NEW(pool, const Character *, characters->len)};
    FOR_EACH (const Character, character, characters) {
        if (character->named.taken && character->like) {
            const Character **first = &heirs.first[character->like->named.index];
            heirs.next[character->named.index] = *first;
            *first = character;
        }
    }
    return heirs;
}
