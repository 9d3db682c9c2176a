/* Hands out pieces of one block of memory, each starting on a cache line. With no memory it only
 * measures, so the code that sizes a world is the code that lays it out. */
#ifndef MIEN_ARENA_H
#define MIEN_ARENA_H

#include "cache.h"

#include <stddef.h>
#include <stdint.h>

typedef struct mien_arena {
    uint8_t *memory; /* null to measure */
    uint64_t used;
} mien_arena;

/* Gives null if the arena only measures. */
static inline void *mien_take(mien_arena *arena, uint64_t size)
{
    uint64_t start = arena->used;
    arena->used += (size + MIEN_CACHE_LINE - 1) / MIEN_CACHE_LINE * MIEN_CACHE_LINE;
    return arena->memory ? arena->memory + (size_t)start : NULL;
}

#define MIEN_TAKE(arena, type, count) ((type *)mien_take(arena, (uint64_t)(count) * sizeof(type)))

#endif
