/* Checks entities, points, buffers and sized structs that come from the game. */
#include "arguments.h"

#include "format/maths.h"

mien_status mien_check_world(const mien_world *world)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    return mien_rounds_to_nearest() ? MIEN_OK : MIEN_ROUNDING_MODE;
}

mien_status mien_check_entity(const mien_world *world, mien_entity entity)
{
    mien_status status = mien_check_world(world);
    return status != MIEN_OK || mien_is_alive(world, entity) ? status : MIEN_NO_ENTITY;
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

mien_status mien_check_point(const float *point)
{
    for (int axis = 0; axis < 3; axis++) {
        if (!mien_is_finite(point[axis])) {
            return MIEN_NOT_FINITE;
        }
        if (mien_abs(point[axis]) > MIEN_MAX_DISTANCE) {
            return MIEN_BAD_ARGUMENT;
        }
    }
    return MIEN_OK;
}

MIEN_OUT_OF_LINE mien_status mien_list_status(const void *buffer, uint32_t capacity, uint32_t count)
{
    return buffer && count > capacity ? MIEN_TOO_SMALL : MIEN_OK;
}

mien_status mien_read_grown(void *ours, uint32_t our_size, uint32_t first_size, const void *theirs)
{
    const uint32_t largest_plausible = 4096;
    uint32_t their_size = 0;
    if (!theirs) {
        return MIEN_BAD_ARGUMENT;
    }
    memcpy(&their_size, theirs, sizeof their_size);
    if ((their_size < our_size && their_size != first_size) || their_size > largest_plausible) {
        return MIEN_BAD_ARGUMENT;
    }
    for (uint32_t at = our_size; at < their_size; at++) {
        if (((const uint8_t *)theirs)[at] != 0) {
            return MIEN_BAD_ARGUMENT;
        }
    }
    memset(ours, 0, our_size);
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    return MIEN_OK;
}
