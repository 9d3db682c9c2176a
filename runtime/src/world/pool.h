/* A pool shares a fixed number of items, such as ties, among all entities. It hands out indices,
 * and whoever uses it keeps the items in arrays of their own. Each slot's items form a list, oldest
 * first. No result may depend on an index, since a restored world has different ones.
 *
 * A new item is always added first, and the pool is trimmed to its capacity afterwards. So the
 * newcomer competes with the rest, and goes itself if it is the least significant. */
#ifndef MIEN_POOL_H
#define MIEN_POOL_H

#include "entity.h"
#include "format/common.h"
#include "format/records.h"
#include "mien.h"

#include <float.h>

/* How many items a pool can hold beyond its capacity, until it is trimmed. */
enum { MIEN_POOL_SPARE = 3 };

/* The significance of an item that is never evicted. Any other's is less, and above zero. */
#define MIEN_PINNED FLT_MAX

/* The items of one slot. A slot that is free has none. */
typedef struct mien_item_list {
    uint32_t first; /* plus one, like `last`, so that zeros are an empty list */
    uint32_t last;
    uint32_t count;
    float least; /* the significance of the least of them, or zero if that must be worked out */
} mien_item_list;

typedef struct mien_pool {
    uint32_t capacity; /* zero if the blob has no use for the pool */
    uint32_t count;
    uint32_t *next;     /* for each item */
    uint32_t used;      /* items from here on have never been given out */
    uint32_t last_free; /* plus one; the free items form a stack */
    mien_item_list *lists;

    /* A tournament tree among the slots, whose root is the one with the least significant item.
     * It is a cache, and costs nothing until the pool first overflows. */
    uint32_t *winners;
    const mien_slot *slots; /* the world's, whose keys settle draws */
    uint32_t
        slot_count; /* without `nobody`, whose list stays empty; zero if there is no capacity */
    int has_tree;
    mien_time ranked_at; /* when the significance of every item was last worked out afresh */
} mien_pool;

/* How many items the user's arrays must have. */
static inline uint32_t mien_pool_size(const mien_pool *pool)
{
    return pool->capacity > 0 ? pool->capacity + MIEN_POOL_SPARE : 0;
}

static inline int mien_is_overfull(const mien_pool *pool)
{
    return pool->count > pool->capacity;
}

/* Gives MIEN_NONE for an empty list. `next` holds the same after the last item. */
static inline uint32_t mien_first_item(const mien_pool *pool, uint32_t slot)
{
    return pool->capacity > 0 ? pool->lists[slot].first - 1 : MIEN_NONE;
}

uint32_t mien_add_item(mien_pool *pool, uint32_t slot);

/* This takes time in proportion to how far down the list the item is. */
void mien_remove_item(mien_pool *pool, uint32_t slot, uint32_t item);

void mien_swap_lists(mien_pool *pool, uint32_t one, uint32_t other);

/* ---- Finding what to evict ------------------------------------------------------------------ */

/* Says that the significance of one of a slot's items has changed. */
void mien_unrank(mien_pool *pool, uint32_t slot);

/* Significance also changes as time passes. If the ranks are too old, this discards them and gives
 * true. */
int mien_expire_ranks(const mien_world *world, mien_pool *pool);

typedef float mien_significance(mien_world *world, uint32_t item, uint32_t owner);

/* Gives the least significant item, and whose it is. Among equals, it is the oldest of whoever has
 * the most items. The pool must have one that is not pinned. */
uint32_t mien_least_item(mien_world *world, mien_pool *pool, mien_significance *significance,
                         uint32_t *slot);

#endif
