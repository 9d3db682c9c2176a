/* Keeps each slot's list of items, and ranks the slots by their least significant item. */
#include "pool.h"

#include "state.h"

#include <string.h>

/* Ranks last this many microseconds for each item in the pool: about a second for 4,000. So ranking
 * takes the same small share of the game's time in a pool of any size. */
enum { RANK_LIFE_PER_ITEM = 250 };

/* ---- The tournament ------------------------------------------------------------------------- */

/* The root is node 1, and the children of node n are 2n and 2n + 1. The slots are the leaves. */
MIEN_OUT_OF_LINE static uint32_t winner_at(const mien_pool *pool, uint32_t node)
{
    return node < pool->slot_count ? pool->winners[node] : node - pool->slot_count;
}

/* A draw is settled by key, and not by slot, so that the order of spawning does not count. */
static void play_match(mien_pool *pool, uint32_t node)
{
    uint32_t left = winner_at(pool, 2 * node);
    uint32_t right = winner_at(pool, 2 * node + 1);
    const mien_item_list *a = &pool->lists[left];
    const mien_item_list *b = &pool->lists[right];
    int left_wins = a->least != b->least   ? a->least < b->least
                    : a->count != b->count ? a->count > b->count
                                           : pool->slots[left].key < pool->slots[right].key;
    pool->winners[node] = left_wins ? left : right;
}

static void set_least(mien_pool *pool, uint32_t slot, float least)
{
    pool->lists[slot].least = least;
    for (uint32_t node = (pool->slot_count + slot) / 2; node > 0; node /= 2) {
        play_match(pool, node);
    }
}

/* An unranked slot wins every match against a ranked one, so it comes to the root by itself. */
void mien_unrank(mien_pool *pool, uint32_t slot)
{
    if (pool->has_tree && pool->lists[slot].least != 0) {
        set_least(pool, slot, 0);
    }
}

MIEN_OUT_OF_LINE int mien_expire_ranks(const mien_world *world, mien_pool *pool)
{
    if (world->now - pool->ranked_at <= (mien_time)pool->capacity * RANK_LIFE_PER_ITEM) {
        return 0;
    }
    pool->ranked_at = world->now;
    pool->has_tree = 0;
    return 1;
}

/* Gives the slot's least significant item, or MIEN_NONE, and notes its significance. */
static uint32_t rank_list(mien_world *world, mien_pool *pool, mien_significance *significance,
                          uint32_t slot)
{
    uint32_t found = MIEN_NONE;
    float least = MIEN_PINNED;
    for (uint32_t item = mien_first_item(pool, slot); item != MIEN_NONE; item = pool->next[item]) {
        float own = significance(world, item, slot);
        MIEN_ASSERT(own > 0);
        if (own < least) {
            least = own;
            found = item;
        }
    }
    pool->lists[slot].least = least;
    return found;
}

static void build_tree(mien_world *world, mien_pool *pool, mien_significance *significance)
{
    for (uint32_t slot = 0; slot < pool->slot_count; slot++) {
        rank_list(world, pool, significance, slot);
    }
    for (uint32_t node = pool->slot_count - 1; node > 0; node--) {
        play_match(pool, node);
    }
    pool->has_tree = 1;
}

uint32_t mien_least_item(mien_world *world, mien_pool *pool, mien_significance *significance,
                         uint32_t *slot)
{
    if (!pool->has_tree) {
        build_tree(world, pool, significance);
    }
    for (;;) {
        *slot = winner_at(pool, 1);
        uint32_t item = rank_list(world, pool, significance, *slot);
        set_least(pool, *slot, pool->lists[*slot].least);
        if (winner_at(pool, 1) == *slot) {
            MIEN_ASSERT(item != MIEN_NONE);
            return item;
        }
    }
}

/* ---- Lists ---------------------------------------------------------------------------------- */

uint32_t mien_add_item(mien_pool *pool, uint32_t slot)
{
    MIEN_ASSERT(pool->count < mien_pool_size(pool) && slot < pool->slot_count);
    mien_unrank(pool, slot);
    uint32_t item = pool->last_free - 1;
    if (item == MIEN_NONE) {
        item = pool->used++;
    } else {
        pool->last_free = pool->next[item] + 1;
    }
    mien_item_list *list = &pool->lists[slot];
    if (list->last) {
        pool->next[list->last - 1] = item;
    } else {
        list->first = item + 1;
    }
    pool->next[item] = MIEN_NONE;
    list->last = item + 1;
    list->count++;
    pool->count++;
    return item;
}

void mien_remove_item(mien_pool *pool, uint32_t slot, uint32_t item)
{
    mien_unrank(pool, slot);
    mien_item_list *list = &pool->lists[slot];
    uint32_t previous = MIEN_NONE;
    for (uint32_t at = list->first - 1; at != item; at = pool->next[at]) {
        MIEN_ASSERT(at != MIEN_NONE);
        previous = at;
    }
    if (previous == MIEN_NONE) {
        list->first = pool->next[item] + 1;
    } else {
        pool->next[previous] = pool->next[item];
    }
    if (list->last == item + 1) {
        list->last = previous + 1;
    }
    pool->next[item] = pool->last_free - 1;
    pool->last_free = item + 1;
    list->count--;
    pool->count--;
}

void mien_swap_lists(mien_pool *pool, uint32_t one, uint32_t other)
{
    if (pool->capacity > 0) {
        mien_unrank(pool, one);
        mien_unrank(pool, other);
        mien_item_list kept = pool->lists[one];
        pool->lists[one] = pool->lists[other];
        pool->lists[other] = kept;
    }
}
