/* The indices of a first-in, first-out queue. Its items are in an array that its owner keeps. */
#ifndef MIEN_RING_H
#define MIEN_RING_H

#include "format/assert.h"

#include <stdint.h>

typedef struct mien_ring {
    uint32_t first;
    uint32_t count;
    uint32_t capacity;
} mien_ring;

static inline int mien_ring_is_full(const mien_ring *ring)
{
    return ring->count == ring->capacity;
}

/* The index of the item that is `offset` places behind the first. */
static inline uint32_t mien_ring_at(const mien_ring *ring, uint32_t offset)
{
    MIEN_ASSERT(offset < ring->count);
    uint32_t at = ring->first + offset;
    return at < ring->capacity ? at : at - ring->capacity;
}

/* Adds an item at the back, and gives its index. */
static inline uint32_t mien_ring_push(mien_ring *ring)
{
    MIEN_ASSERT(ring->count < ring->capacity);
    ring->count++;
    return mien_ring_at(ring, ring->count - 1);
}

/* Removes the item at the front, and gives its index. */
static inline uint32_t mien_ring_pop(mien_ring *ring)
{
    MIEN_ASSERT(ring->count > 0);
    uint32_t popped = ring->first;
    ring->first = popped + 1 < ring->capacity ? popped + 1 : 0;
    ring->count--;
    return popped;
}

#endif
