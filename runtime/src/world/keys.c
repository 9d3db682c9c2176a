/* The table of keys: a hash table with linear probing, never more than half full. */
#include "keys.h"

#include "arguments.h"
#include "format/maths.h"

static uint32_t home_of_key(const mien_world *world, mien_key key)
{
    return mien_home_slot(key, world->key_mask + 1);
}

/* Gives where the key is, or else the empty place where it would go. */
static uint32_t place_of_key(const mien_world *world, mien_key key)
{
    uint32_t at = home_of_key(world, key);
    while (world->key_table[at] && world->slots[world->key_table[at] - 1].key != key) {
        at = (at + 1) & world->key_mask;
    }
    return at;
}

uint32_t mien_slot_by_key(const mien_world *world, mien_key key)
{
    uint32_t entry = world->key_table[place_of_key(world, key)];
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
    uint32_t place = place_of_key(world, world->slots[slot].key);
    MIEN_ASSERT(world->slots[slot].key != 0 && world->key_table[place] == 0);
    world->key_table[place] = slot + 1;
}

/* Later items that probed past the gap move back into it, so the table needs no tombstones. */
void mien_remove_key(mien_world *world, uint32_t slot)
{
    uint32_t *table = world->key_table;
    uint32_t mask = world->key_mask;
    uint32_t gap = place_of_key(world, world->slots[slot].key);
    MIEN_ASSERT(table[gap] == slot + 1);
    for (uint32_t at = (gap + 1) & mask; table[at]; at = (at + 1) & mask) {
        uint32_t home = home_of_key(world, world->slots[table[at] - 1].key);
        if (((at - home) & mask) >= ((at - gap) & mask)) {
            table[gap] = table[at];
            gap = at;
        }
    }
    table[gap] = 0;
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
