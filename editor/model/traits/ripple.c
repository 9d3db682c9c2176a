/* Keeps two values for each trait, by id, so that they outlast the compilation that ends a drag. */
#include "editor/model/traits/ripple.h"

#include <math.h>

#define LEAST_SHOWN 0.005
#define ROUNDING 0.001

typedef struct Reading {
    double start;
    double now;
    char id[];
} Reading;

struct Ripple {
    GHashTable *readings;
    GPtrArray *moved;
};

Ripple *ripple_new(const Project *project, const Draft *draft)
{
    Ripple *ripple = g_new(Ripple, 1);
    *ripple =
        (Ripple){g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free), g_ptr_array_new()};
    FOR_EACH (const Trait, trait, project->traits.list) {
        if (trait->named.taken && draft_has(draft, trait)) {
            size_t size = strlen(trait->named.id) + 1;
            Reading *reading = g_malloc(sizeof *reading + size);
            memcpy(reading->id, trait->named.id, size);
            reading->start = reading->now = draft_value(draft, reading->id);
            g_hash_table_replace(ripple->readings, reading->id, reading);
        }
    }
    return ripple;
}

void ripple_free(Ripple *ripple)
{
    g_hash_table_unref(ripple->readings);
    g_ptr_array_unref(ripple->moved);
    g_free(ripple);
}

static double change_of(const Reading *reading)
{
    double change = reading ? reading->now - reading->start : 0;
    return fabs(change) >= LEAST_SHOWN ? change : 0;
}

bool ripple_follow(Ripple *ripple, const Draft *draft)
{
    bool differs = false;
    GHashTableIter each;
    void *value = NULL;
    g_ptr_array_set_size(ripple->moved, 0);
    for (g_hash_table_iter_init(&each, ripple->readings);
         g_hash_table_iter_next(&each, NULL, &value);) {
        Reading *reading = value;
        double now = draft ? draft_value(draft, reading->id) : NAN;
        differs |= !(fabs(now - reading->now) < ROUNDING);
        reading->now = now;
        if (change_of(reading) != 0) {
            g_ptr_array_add(ripple->moved, reading->id);
        }
    }
    return differs;
}

double ripple_change(const Ripple *ripple, const char *trait)
{
    return change_of(g_hash_table_lookup(ripple->readings, trait));
}

const GPtrArray *ripple_moved(const Ripple *ripple)
{
    return ripple->moved;
}
