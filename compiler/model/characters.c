/* Queries about what characters inherit. */
#include "compiler/model/characters.h"

void collect_keeps(const Character *character, GArray *sets)
{
    g_autoptr(GHashTable) decided = g_hash_table_new(NULL, NULL);
    for (; character; character = character->like) {
        for (uint32_t i = 0; i < character->set_count; i++) {
            const Set *set = &character->sets[i];
            if (g_hash_table_add(decided, set->trait) && set->keep) {
                g_array_append_val(sets, *set);
            }
        }
    }
}

uint32_t character_capacity(const Character *thing)
{
    while (thing->is_thing && !thing->broken && thing->like && thing->capacity == 0) {
        thing = thing->like;
    }
    return thing->capacity;
}

uint32_t character_tie_count(const Character *character)
{
    uint32_t count = 0;
    for (const Character *at = character; at; at = at->broken ? NULL : at->like) {
        count += at->ties ? at->ties->len : 0;
    }
    return count;
}

int compare_sets(const void *left, const void *right)
{
    return (int)((const Set *)left)->trait->named.index -
           (int)((const Set *)right)->trait->named.index;
}
