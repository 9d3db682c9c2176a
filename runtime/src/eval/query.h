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

/* Lists an entity's ties, memories or perceived entities, as numbers for mien_set_item. */
void mien_list_items(mien_worker *worker, uint32_t slot, uint32_t collection, mien_list *list);

/* Makes one of those items the lane's `it`. */
void mien_set_item(const mien_world *world, mien_lane *lane, uint32_t collection, uint32_t item);

#endif
