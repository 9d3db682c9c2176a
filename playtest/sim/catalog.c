/* Wraps the runtime's listing and world-making calls, which leave allocation to the caller. */
#include "playtest/sim/catalog.h"

#include <stdbool.h>

static GArray *describe_all(const mien_blob *blob, mien_kind kind, const mien_id *ids,
                            uint32_t count)
{
    GArray *infos = g_array_sized_new(false, false, sizeof(mien_info), count);
    for (uint32_t i = 0; i < count; i++) {
        mien_info info = {.size = sizeof info};
        if (mien_blob_describe(blob, kind, ids[i], &info) == MIEN_OK) {
            g_array_append_val(infos, info);
        }
    }
    return infos;
}

GArray *catalog_list(const mien_blob *blob, mien_kind kind)
{
    uint32_t count = 0;
    mien_blob_list(blob, kind, NULL, 0, &count);
    g_autofree mien_id *ids = g_new(mien_id, count);
    mien_blob_list(blob, kind, ids, count, &count);
    return describe_all(blob, kind, ids, count);
}

GArray *catalog_options(const mien_blob *blob, mien_id choice)
{
    uint32_t count = 0;
    mien_blob_options(blob, choice, NULL, 0, &count);
    g_autofree mien_id *ids = g_new(mien_id, count);
    mien_blob_options(blob, choice, ids, count, &count);
    return describe_all(blob, MIEN_KIND_OPTION, ids, count);
}

const char *catalog_value_name(const mien_blob *blob, mien_id trait, double number)
{
    mien_info info = {.size = sizeof info};
    bool is_index = number >= 0 && number <= UINT32_MAX;
    return is_index && mien_blob_value(blob, trait, (uint32_t)number, &info) == MIEN_OK ? info.name
                                                                                        : NULL;
}

void catalog_drop(GArray *infos, uint32_t flags)
{
    guint kept = 0;
    for (guint i = 0; i < infos->len; i++) {
        if (!(catalog_at(infos, i)->flags & flags)) {
            g_array_index(infos, mien_info, kept++) = *catalog_at(infos, i);
        }
    }
    g_array_set_size(infos, kept);
}

static int compare_infos(const void *left, const void *right)
{
    return g_ascii_strcasecmp(((const mien_info *)left)->text, ((const mien_info *)right)->text);
}

void catalog_sort(GArray *infos)
{
    g_array_sort(infos, compare_infos);
}

GArray *catalog_ties(const mien_world *world, mien_entity entity)
{
    uint32_t count = 0;
    mien_ties(world, entity, NULL, 0, &count);
    GArray *keys = g_array_set_size(g_array_new(false, false, sizeof(mien_key)), count);
    mien_ties(world, entity, (void *)keys->data, count, &count);
    return keys;
}

GArray *catalog_memories(const mien_world *world, mien_entity entity)
{
    uint32_t count = 0;
    mien_memories(world, entity, NULL, 0, &count);
    GArray *beliefs = g_array_set_size(g_array_new(false, false, sizeof(mien_belief)), count);
    mien_memories(world, entity, (void *)beliefs->data, count, &count);
    return beliefs;
}

GArray *catalog_parts(mien_world *world, mien_entity entity, mien_key other, mien_id trait)
{
    uint32_t count = 0;
    mien_parts(world, entity, other, trait, NULL, 0, &count);
    GArray *parts = g_array_set_size(g_array_new(false, false, sizeof(mien_part)), count);
    mien_parts(world, entity, other, trait, (void *)parts->data, count, &count);
    return parts;
}

GArray *catalog_statuses(mien_world *world, mien_entity entity, mien_key other)
{
    uint32_t count = 0;
    mien_statuses(world, entity, other, NULL, 0, &count);
    GArray *stacks = g_array_set_size(g_array_new(false, true, sizeof(mien_part)), count);
    mien_statuses(world, entity, other, (mien_part *)(void *)stacks->data, count, &count);
    return stacks;
}

mien_status owned_world_init(OwnedWorld *owned, const mien_blob *blob, const mien_world_def *def)
{
    *owned = (OwnedWorld){NULL, NULL};
    uint64_t size = 0;
    mien_status status = mien_world_size(blob, def, &size);
    if (status != MIEN_OK) {
        return status;
    }
    owned->memory = g_try_malloc(size);
    return owned->memory ? mien_world_create(blob, def, owned->memory, size, &owned->world)
                         : MIEN_TOO_SMALL;
}

void owned_world_clear(OwnedWorld *owned)
{
    g_clear_pointer(&owned->memory, g_free);
    owned->world = NULL;
}
