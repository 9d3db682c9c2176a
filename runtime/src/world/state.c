#include "state.h"

#include "format/maths.h"

mien_status mien_check_entity(const mien_world *world, mien_entity entity)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    return mien_is_alive(world, entity) ? MIEN_OK : MIEN_NO_ENTITY;
}

int mien_all_alive(const mien_world *world, const mien_entity *entities, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (!mien_is_alive(world, entities[i])) {
            return 0;
        }
    }
    return 1;
}

mien_status mien_listed(const void *buffer, uint32_t capacity, uint32_t count)
{
    return buffer && count > capacity ? MIEN_TOO_SMALL : MIEN_OK;
}

double mien_load_leaf(mien_world *world, uint32_t slot, uint32_t leaf)
{
    const mien_trait *trait = mien_trait_at(world->view, leaf);
    const mien_store *store = mien_store_of(world, leaf);
    uint32_t column = leaf - store->extent.leaves.first;
    double value = *mien_cell(&store->values, column, slot);
    return mien_clamp(value + *mien_cell(&store->residues, column, slot), trait->min, trait->max);
}

void mien_store_leaf(mien_world *world, uint32_t slot, uint32_t leaf, double value)
{
    const mien_trait *trait = mien_trait_at(world->view, leaf);
    const mien_store *store = mien_store_of(world, leaf);
    uint32_t column = leaf - store->extent.leaves.first;
    double bounded = mien_clamp(value, trait->min, trait->max);
    float rounded = mien_narrow(bounded);
    *mien_cell(&store->values, column, slot) = rounded;
    *mien_cell(&store->residues, column, slot) = mien_narrow(bounded - rounded);
}

mien_time mien_after(const mien_world *world, float seconds)
{
    const double longest = 1e11;
    return world->now +
           (mien_time)(mien_clamp(mien_widen(seconds), 0, longest) * MIEN_SECOND + 0.5);
}

mien_status mien_read_sized(void *ours, uint32_t our_size, const void *theirs)
{
    const uint32_t largest_plausible = 4096;
    uint32_t their_size;
    memcpy(&their_size, theirs, sizeof their_size);
    if (their_size < our_size || their_size > largest_plausible) {
        return MIEN_BAD_ARGUMENT;
    }
    for (uint32_t at = our_size; at < their_size; at++) {
        if (((const uint8_t *)theirs)[at] != 0) {
            return MIEN_BAD_ARGUMENT;
        }
    }
    memcpy(ours, theirs, our_size);
    return MIEN_OK;
}
