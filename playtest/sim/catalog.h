/* Lists what a blob defines, and makes worlds, for tools that are free to allocate. */
#ifndef PLAYTEST_SIM_CATALOG_H
#define PLAYTEST_SIM_CATALOG_H

#include "mien.h"

#include <glib.h>

/* These return arrays of mien_info, in the blob's order. */
GArray *catalog_list(const mien_blob *blob, mien_kind kind);
GArray *catalog_options(const mien_blob *blob, mien_id choice);

/* The name of a leaf's value, or null if it has no named values. */
const char *catalog_value_name(const mien_blob *blob, mien_id trait, double number);

/* Sorts by id, ignoring case. */
void catalog_sort(GArray *infos);

/* Removes the entries that have any of these flags. */
void catalog_drop(GArray *infos, uint32_t flags);

static inline const mien_info *catalog_at(const GArray *infos, guint index)
{
    return &g_array_index(infos, mien_info, index);
}

/* These return an array of mien_key, and one of mien_belief. */
GArray *catalog_ties(const mien_world *world, mien_entity entity);
GArray *catalog_memories(const mien_world *world, mien_entity entity);

/* An array of mien_part, which is empty if mien_parts fails. */
GArray *catalog_parts(mien_world *world, mien_entity entity, mien_key other, mien_id trait);

/* The same for mien_statuses. */
GArray *catalog_statuses(mien_world *world, mien_entity entity, mien_key other);

/* A world together with the memory that it lives in. */
typedef struct OwnedWorld {
    mien_world *world;
    void *memory;
} OwnedWorld;

mien_status owned_world_init(OwnedWorld *owned, const mien_blob *blob, const mien_world_def *def);
void owned_world_clear(OwnedWorld *owned);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OwnedWorld, owned_world_clear)

#endif
