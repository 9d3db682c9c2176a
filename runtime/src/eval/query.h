/* The questions that expressions put to the world, one lane at a time. */
#ifndef MIEN_QUERY_H
#define MIEN_QUERY_H

#include "social/senses.h"
#include "worker.h"

/* The slow path of mien_subject_of, for every subject but self, the target and nobody. */
mien_entity_ref mien_other_subject_of(const mien_world *world, const mien_lane *lane,
                                      uint32_t subject);

static inline mien_entity_ref mien_subject_of(const mien_world *world, const mien_lane *lane,
                                              uint32_t subject)
{
    if (subject == MIEN_TARGET) {
        return lane->target;
    }
    if (subject == MIEN_SELF || (subject >= MIEN_NOBODY && subject < MIEN_FIRST_NAMED)) {
        return mien_ref_at(world, subject == MIEN_SELF ? lane->self : world->nobody);
    }
    return mien_other_subject_of(world, lane, subject);
}

/* Carries out an instruction of MIEN_CLASS_QUERY. */
float mien_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step);

/* Appends the slots of the entities of one sort that a character perceives, nearest first. */
void mien_list_perceived(mien_worker *worker, uint32_t slot, uint32_t sort, mien_list *list);

/* A walk through an entity's ties, memories or perceived entities. */
typedef struct mien_items {
    uint32_t collection;
    uint32_t next; /* a tie, a memory, or a place in `perceived` */
    mien_list perceived;
} mien_items;

void mien_open_items(mien_worker *worker, uint32_t slot, uint32_t collection, mien_items *items);

/* Makes the next item the lane's `it`. False at the end. */
int mien_next_item(const mien_world *world, mien_items *items, mien_lane *lane);

#endif
