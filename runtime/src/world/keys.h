/* Finds entities by their keys. Ties and memories hold keys, since those outlast a despawn. */
#ifndef MIEN_KEYS_H
#define MIEN_KEYS_H

#include "state.h"

/* The slot is `nobody` if no entity in the world has the key. */
mien_entity_ref mien_ref_by_key(const mien_world *world, mien_key key);

/* Null if no entity in the world has the key. */
static inline mien_entity mien_handle_by_key(const mien_world *world, mien_key key)
{
    return world->handles[mien_ref_by_key(world, key).slot];
}

/* The slot must already hold its key, which no other entity may have. */
void mien_insert_key(mien_world *world, uint32_t slot);
void mien_remove_key(mien_world *world, uint32_t slot);

#endif
