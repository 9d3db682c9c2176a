/* Works out who is near whom, and who can see or hear what. */
#ifndef MIEN_SENSES_H
#define MIEN_SENSES_H

#include "world/state.h"

/* A list of slots, or of other small numbers. It has room for all the characters and all the things
 * that one entity can attend to. */
typedef struct mien_list {
    uint32_t count;
    uint32_t items[2 * MIEN_MAX_PER_ENTITY];
} mien_list;

static inline void mien_list_add(mien_list *list, uint32_t item)
{
    MIEN_ASSERT(list->count < sizeof list->items / sizeof *list->items);
    list->items[list->count++] = item;
}

/* What to look for. */
typedef struct mien_search {
    uint32_t sort;
    float radius;
    int by_sight; /* if not, it looks behind and through walls, and finds things with no position */
    uint32_t action; /* one that a thing must offer, or MIEN_NONE */
    mien_id word;    /* one that the entity must match, or zero */
} mien_search;

/* The distance in three dimensions. It is zero if either has no position. */
float mien_distance(const mien_world *world, uint32_t a, uint32_t b);

int mien_sees_point(const mien_world *world, uint32_t slot, const float *point);

/* Whether a word is the key of an entity, or the id or a tag of what it was spawned from. */
int mien_ref_is(const mien_world *world, mien_entity_ref ref, mien_id word);

/* Whether an entity is awake, is of the sort, offers the action and matches the word. Its position
 * does not count. */
int mien_fits_search(const mien_world *world, uint32_t slot, const mien_search *search);

/* Writes the slots of up to def.candidates others, nearest first, and gives how many. */
uint32_t mien_find_nearest(const mien_world *world, uint32_t slot, const mien_search *search,
                           uint32_t *found);

/* Writes every awake character who sees or hears the event, and gives how many. */
uint32_t mien_find_witnesses(const mien_world *world, const mien_queued_event *event,
                             mien_entity *found);

#endif
