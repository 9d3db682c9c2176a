/* Finds entities by their keys. Ties and memories hold keys, since those outlast a despawn. */
#ifndef MIEN_KEYS_H
#define MIEN_KEYS_H

#include "format/maths.h"
#include "state.h"

/* The slot of the entity or the absentee that has the key, or else `nobody`. */
uint32_t mien_slot_by_key(const mien_world *world, mien_key key);

/* The slot is `nobody` unless the one with the key is alive. */
mien_entity_ref mien_ref_by_key(const mien_world *world, mien_key key);

/* The slot in which to read about someone, who may be an absentee. */
static inline uint32_t mien_known_slot(const mien_world *world, mien_entity_ref ref)
{
    return ref.slot == world->nobody && ref.key ? mien_slot_by_key(world, ref.key) : ref.slot;
}

static inline int mien_is_retired(const mien_world *world, mien_entity_ref ref)
{
    return world->slots[mien_known_slot(world, ref)].absence == MIEN_RETIRED;
}

/* The key's bit in a Bloom filter of 64. */
static inline uint64_t mien_key_bit(mien_key key)
{
    return UINT64_C(1) << mien_home_slot(key, 64);
}

static inline mien_key mien_key_made_from(uint64_t spawn_count)
{
    return mien_mix(0, spawn_count);
}

/* A key that neither an entity nor an absentee has. */
mien_key mien_make_up_key(mien_world *world);

/* Checks that both ends of a tie are alive, and gives their keys. */
mien_status mien_keys_of_ends(const mien_world *world, mien_entity from, mien_entity to,
                              mien_key keys[2]);

/* Null if no entity in the world has the key. */
static inline mien_entity mien_handle_by_key(const mien_world *world, mien_key key)
{
    return world->handles[mien_ref_by_key(world, key).slot];
}

/* The slot must already hold its key, which no other entity may have. */
void mien_insert_key(mien_world *world, uint32_t slot);
void mien_remove_key(mien_world *world, uint32_t slot);

#endif
