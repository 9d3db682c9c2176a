/* The checks that the public functions make on what the game passes them. */
#ifndef MIEN_ARGUMENTS_H
#define MIEN_ARGUMENTS_H

#include "state.h"

/* Checks that the world is not null, and the rounding mode. */
mien_status mien_check_world(const mien_world *world);

/* The same, and that the entity is alive. */
mien_status mien_check_entity(const mien_world *world, mien_entity entity);
int mien_all_alive(const mien_world *world, const mien_entity *entities, uint32_t count);

/* Checks that three coordinates are finite, and within MIEN_MAX_DISTANCE. */
mien_status mien_check_point(const float *point);

/* The status of a call that had `count` items to list. A null buffer asks only for the count. */
mien_status mien_list_status(const void *buffer, uint32_t capacity, uint32_t count);

/* The size that a mien_world_def had in version 0.1. */
#define MIEN_FIRST_DEF_SIZE ((uint32_t)offsetof(mien_world_def, statuses))

/* Copies a struct that starts with its size from the game, and refuses null. One of `first_size`
 * comes from the mien.h that first had it, and the fields that it lacks are zero. A longer one than
 * ours comes from a later mien.h, and is refused unless the fields that we lack are all zero. */
mien_status mien_read_grown(void *ours, uint32_t our_size, uint32_t first_size, const void *theirs);

/* The same for a struct that has never grown. */
static inline mien_status mien_read_sized(void *ours, uint32_t our_size, const void *theirs)
{
    return mien_read_grown(ours, our_size, our_size, theirs);
}

#endif
