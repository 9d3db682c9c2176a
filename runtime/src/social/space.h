/* Where entities are, and who can see or hear what. */
#ifndef MIEN_SPACE_H
#define MIEN_SPACE_H

#include "format/assert.h"
#include "world/state.h"

/* Some slots, or other small numbers: room for the most characters and the most things. */
typedef struct mien_list {
    uint32_t count;
    uint32_t items[2 * MIEN_MAX_PER_ENTITY];
} mien_list;

static inline void mien_list_add(mien_list *list, uint32_t item)
{
    MIEN_ASSERT(list->count < sizeof list->items / sizeof *list->items);
    list->items[list->count++] = item;
}

typedef struct mien_search {
    uint32_t sort;
    float radius;
    int by_sight;    /* otherwise things with no position are found too */
    uint32_t action; /* that a thing must offer, or MIEN_NONE */
    mien_id word;    /* that it must match, or zero */
} mien_search;

/* Moves a slot to a bucket of its grid, or with MIEN_NONE takes it off. */
void mien_grid_insert(mien_world *world, uint32_t slot, uint32_t bucket);

/* Puts a slot on its grid, or takes it off, to suit its position and whether it is awake. */
void mien_grid_update(mien_world *world, uint32_t slot);

/* Call it when a thing is put to use. Where they are too dense for a search to look at all of them,
 * the next search begins one further on, so that not everybody fights over the same few. */
void mien_pass_on(mien_world *world, uint32_t thing);

/* Zero if either has no position. */
float mien_distance(const mien_world *world, uint32_t a, uint32_t b);

int mien_sees_point(const mien_world *world, uint32_t slot, const float *point);

/* Whether an entity has this key, or the id or a tag of what it was spawned from. */
int mien_ref_is(const mien_world *world, mien_entity_ref ref, mien_id word);

/* Whether it is of the sort, offers the action and matches the word, wherever it is. */
int mien_fits_search(const mien_world *world, uint32_t slot, const mien_search *search);

/* Writes up to def.candidates others, nearest first, and gives how many. */
uint32_t mien_find_nearest(const mien_world *world, uint32_t slot, const mien_search *search,
                           uint32_t *found);

/* Writes every awake character who sees or hears the event, and gives how many. */
uint32_t mien_find_witnesses(const mien_world *world, const mien_pending *event,
                             mien_entity *found);

mien_status mien_check_point(const float *point);

#endif
