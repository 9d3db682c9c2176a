/* The table of keys is a hash table with chaining. Its first half has a link for each bucket, and
 * its second half one for each slot. A link is a slot plus one, or zero at the end of a chain. */
#include "keys.h"

#include "arguments.h"
#include "format/maths.h"

static uint32_t key_buckets(const mien_world *world)
{
    return world->key_mask / 2 + 1;
}

static uint32_t *key_link_after(const mien_world *world, uint32_t slot)
{
    return &world->key_table[key_buckets(world) + slot];
}

/* Gives the link that leads to the key, or else the end of the chain that it would be on. */
static uint32_t *link_to_key(const mien_world *world, mien_key key)
{
    uint32_t *link = &world->key_table[mien_home_slot(key, key_buckets(world))];
    while (*link && world->slots[*link - 1].key != key) {
        link = key_link_after(world, *link - 1);
    }
    return link;
}

uint32_t mien_slot_by_key(const mien_world *world, mien_key key)
{
    uint32_t entry = *link_to_key(world, key);
    return entry ? entry - 1 : world->nobody;
}

mien_entity_ref mien_ref_by_key(const mien_world *world, mien_key key)
{
    uint32_t slot = mien_slot_by_key(world, key);
    mien_entity_ref ref = {key, mien_is_present(world, slot) ? slot : world->nobody};
    return ref;
}

mien_key mien_make_up_key(mien_world *world)
{
    mien_key key = 0;
    while (!key || mien_slot_by_key(world, key) != world->nobody) {
        key = mien_key_made_from(++world->spawn_count);
    }
    return key;
}

void mien_insert_key(mien_world *world, uint32_t slot)
{
    uint32_t *link = link_to_key(world, world->slots[slot].key);
    MIEN_ASSERT(world->slots[slot].key != 0 && *link == 0 && slot < key_buckets(world));
    *link = slot + 1;
    *key_link_after(world, slot) = 0;
}

void mien_remove_key(mien_world *world, uint32_t slot)
{
    uint32_t *link = link_to_key(world, world->slots[slot].key);
    MIEN_ASSERT(*link == slot + 1);
    *link = *key_link_after(world, slot);
}

mien_status mien_key_of(const mien_world *world, mien_entity entity, mien_key *key)
{
    mien_status status = key ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status == MIEN_OK) {
        *key = world->slots[mien_slot_of(world, entity)].key;
    }
    return status;
}

mien_status mien_keys_of_ends(const mien_world *world, mien_entity from, mien_entity to,
                              mien_key keys[2])
{
    mien_status status = mien_key_of(world, from, &keys[0]);
    return status == MIEN_OK ? mien_key_of(world, to, &keys[1]) : status;
}

mien_status mien_entity_of(const mien_world *world, mien_key key, mien_entity *entity)
{
    if (!world || !entity) {
        return MIEN_BAD_ARGUMENT;
    }
    *entity = mien_handle_by_key(world, key);
    return *entity ? MIEN_OK : MIEN_NO_ENTITY;
}

mien_status mien_entities(const mien_world *world, mien_entity *entities, uint32_t capacity,
                          uint32_t *count)
{
    if (!world || !count) {
        return MIEN_BAD_ARGUMENT;
    }
    /* This goes by entries, not by slots, because slots are reordered whenever someone sleeps. */
    uint32_t written = 0;
    for (uint32_t i = 0; entities && written < capacity && i < world->entries_used; i++) {
        if (world->entries[i].slot != world->nobody) {
            entities[written++] = world->entries[i].handle;
        }
    }
    *count = world->entity_count;
    return mien_list_status(entities, capacity, *count);
}
