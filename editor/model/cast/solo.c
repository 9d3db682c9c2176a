/* Makes a world for one, again and again in the same memory. */
#include "editor/model/cast/solo.h"

#include "runtime/src/format/maths.h"

#include <math.h>

struct Solo {
    Snapshot *snapshot;
    void *memory;
    uint64_t size;
    mien_world *world; /* null while nobody is spawned */
    mien_entity entity;
    mien_scope scope;
};

static const mien_world_def for_one = {sizeof(mien_world_def), .capacity = 1};

Solo *solo_new(Snapshot *snapshot)
{
    Solo *solo = g_new0(Solo, 1);
    if (snapshot && mien_world_size(snapshot->blob, &for_one, &solo->size) == MIEN_OK) {
        solo->snapshot = snapshot_ref(snapshot);
        solo->memory = g_malloc(solo->size);
    }
    return solo;
}

void solo_free(Solo *solo)
{
    g_clear_pointer(&solo->snapshot, snapshot_unref);
    g_free(solo->memory);
    g_free(solo);
}

bool solo_spawn(Solo *solo, const char *id)
{
    mien_spawn_def def = {sizeof def, .character = mien_id_of(id), .key = mien_id_of(id)};
    if (!solo->snapshot ||
        mien_world_create(solo->snapshot->blob, &for_one, solo->memory, solo->size, &solo->world) !=
            MIEN_OK ||
        mien_spawn_with(solo->world, &def, &solo->entity) != MIEN_OK) {
        solo->world = NULL;
        return false;
    }
    solo->scope = scope_of_character(
        id ? g_hash_table_lookup(solo->snapshot->project->characters.by_id, id) : NULL);
    return true;
}

double solo_value(const void *someone, const char *id)
{
    const Solo *solo = someone;
    const Trait *trait = solo->world ? find_trait(solo->snapshot->project, NULL, id) : NULL;
    float value = 0;
    bool has_it = trait && trait->model->scope == solo->scope &&
                  mien_get(solo->world, solo->entity, mien_id_of(id), &value) == MIEN_OK;
    return has_it ? mien_widen(value) : NAN;
}

void solo_set(Solo *solo, const char *trait, double value)
{
    if (solo->world) {
        mien_set(solo->world, solo->entity, mien_id_of(trait), (float)value);
    }
}
