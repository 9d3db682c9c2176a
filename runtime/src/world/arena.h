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

/* Describes an array that a struct points to. It has `count` times `width` items, and `extra` more.
 * The pointer and those two 32-bit fields are given by their offsets in the struct, and an offset
 * of zero stands for a count of 1. */
typedef struct mien_array {
    uint16_t pointer;
    uint16_t count;
    uint16_t width;
    uint16_t extra;
    uint32_t item_size;
} mien_array;

#define MIEN_ARRAY(Owner, pointer, count, width, extra)                                            \
    {                                                                                              \
        offsetof(Owner, pointer), count, width, extra, sizeof(*((Owner *)0)->pointer)              \
    }

/* The first byte of an array that has been laid out. */
uint8_t *mien_array_items(const void *owner, const mien_array *array);

/* The bytes of `width` items, and of the whole array. */
uint64_t mien_array_stride(const void *owner, const mien_array *array);
uint64_t mien_array_size(const void *owner, const mien_array *array);

/* Takes the room for each array of a table, and points its owner at that. */
void mien_take_arrays(mien_arena *arena, void *owner, const mien_array *arrays, size_t count);

#define MIEN_TAKE_ARRAYS(arena, owner, arrays)                                                     \
    mien_take_arrays(arena, owner, arrays, sizeof(arrays) / sizeof *(arrays))

#endif
