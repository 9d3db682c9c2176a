/* Queries about what characters inherit. */
#include "compiler/model/characters.h"

#include "compiler/source/text.h"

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

GPtrArray *population_variations(const Population *population)
{
    g_autoptr(GHashTable) varied = g_hash_table_new(NULL, NULL);
    GPtrArray *all = g_ptr_array_new();
    for (; population; population = population->like) {
        for (guint i = 0; i < population->variations->len; i++) {
            Variation *variation = &g_array_index(population->variations, Variation, i);
            if (variation->trait->named.taken && g_hash_table_add(varied, variation->trait)) {
                g_ptr_array_add(all, variation);
            }
        }
    }
    return all;
}

/* A SharedFactor and a Subset each start with their id. */
static int compare_part_ids(const void *left, const void *right)
{
    return g_ascii_strcasecmp(**(const char **const *)left, **(const char **const *)right);
}

static GPtrArray *inherit_parts(const Population *population, bool wants_factors)
{
    g_autoptr(GHashTable) ids = id_table_new();
    GPtrArray *all = g_ptr_array_new();
    for (; population; population = population->like) {
        const GPtrArray *parts = wants_factors ? population->factors : population->subsets;
        for (guint i = 0; i < parts->len; i++) {
            if (g_hash_table_add(ids, *(char **)parts->pdata[i])) {
                g_ptr_array_add(all, parts->pdata[i]);
            }
        }
    }
    g_ptr_array_sort(all, compare_part_ids);
    return all;
}

GPtrArray *population_factors(const Population *population)
{
    return inherit_parts(population, true);
}

GPtrArray *population_subsets(const Population *population)
{
    return inherit_parts(population, false);
}
