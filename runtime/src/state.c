#include "state.h"

#include "maths.h"

int mien_all_alive(const mien_world *world, const mien_entity *entities, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (!mien_is_alive(world, entities[i])) {
            return 0;
        }
    }
    return 1;
}

double mien_load_leaf(const mien_world *world, uint32_t slot, uint32_t leaf)
{
    const mien_trait *trait = mien_trait_at(&world->view, leaf);
    double value = *mien_cell(&world->values, leaf, slot);
    return mien_clamp(value + *mien_cell(&world->residues, leaf, slot), trait->min, trait->max);
}

static float narrow(double value)
{
    return mien_abs(value) < MIEN_MIN_MAGNITUDE ? 0 : (float)value;
}

void mien_store_leaf(mien_world *world, uint32_t slot, uint32_t leaf, double value)
{
    const mien_trait *trait = mien_trait_at(&world->view, leaf);
    double bounded = mien_clamp(value, trait->min, trait->max);
    float rounded = narrow(bounded);
    *mien_cell(&world->values, leaf, slot) = rounded;
    *mien_cell(&world->residues, leaf, slot) = narrow(bounded - rounded);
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
