/* The checks that the public functions make on what the game passes them. */
#ifndef MIEN_ARGUMENTS_H
#define MIEN_ARGUMENTS_H

#include "state.h"

/* Checks that the world is not null, the rounding mode, and that the entity is alive. */
mien_status mien_check_entity(const mien_world *world, mien_entity entity);
int mien_all_alive(const mien_world *world, const mien_entity *entities, uint32_t count);

/* Checks that three coordinates are finite, and within MIEN_MAX_DISTANCE. */
mien_status mien_check_point(const float *point);

/* The status of a call that had `count` items to list. A null buffer asks only for the count. */
mien_status mien_list_status(const void *buffer, uint32_t capacity, uint32_t count);

/* How much of a mien_world_def to use, when the game says that it has `size` bytes. It may come
 * from an earlier mien.h, which had fewer fields. */
static inline uint32_t mien_def_size(uint32_t size)
{
    int is_earlier = size >= offsetof(mien_world_def, statuses) && size < sizeof(mien_world_def);
    return is_earlier ? size : (uint32_t)sizeof(mien_world_def);
}

/* Copies a struct that starts with its size from the game. A longer one than ours comes from a
 * later mien.h, and is refused unless the fields that we do not know are all zero. */
mien_status mien_read_sized(void *ours, uint32_t our_size, const void *theirs);

#endif
