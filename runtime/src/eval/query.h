/* The questions that expressions put to the world, one lane at a time. */
#ifndef MIEN_QUERY_H
#define MIEN_QUERY_H

#include "social/scan.h"
#include "social/senses.h"
#include "worker.h"
#include "world/keys.h"

/* The slow path of mien_subject_of, for every subject but self, the target and nobody. */
mien_entity_ref mien_other_subject_of(const mien_world *world, const mien_lane *lane,
                                      uint32_t subject);

static inline mien_entity_ref mien_subject_of(const mien_world *world, const mien_lane *lane,
                                              uint32_t subject)
{
    if (subject == MIEN_TARGET) {
        return lane->target;
    }
    if (subject == MIEN_SELF || subject == MIEN_NOBODY) {
        return mien_ref_at(world, subject == MIEN_SELF ? lane->self : world->nobody);
    }
    return mien_other_subject_of(world, lane, subject);
}

/* The slot in which to read about a subject, who may be an absentee. */
static inline uint32_t mien_slot_to_read(mien_worker *worker, mien_entity_ref subject)
{
    uint32_t slot = mien_known_slot(worker->world, subject);
    if (slot == worker->world->nobody && subject.key) {
        worker->missed = subject.key;
    }
    return slot;
}

/* Carries out an instruction of MIEN_CLASS_QUERY. */
float mien_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step);

/* Goes through an entity's ties, its memories, or all that is in its field of view. */
typedef struct mien_items {
    uint32_t collection;
    uint32_t next; /* a tie or a memory */
    mien_scan scan;
} mien_items;

void mien_open_items(const mien_world *world, uint32_t slot, uint32_t collection,
                     mien_items *items);

/* Makes the next item the lane's `it`. False at the end. */
int mien_next_item(const mien_world *world, mien_items *items, mien_lane *lane);

/* False if the lane's item is hidden by a wall. Ask this last, as it may be slow. */
MIEN_COMMON int mien_item_counts(const mien_worker *worker, uint32_t collection,
                                 const mien_lane *lane)
{
    return collection != MIEN_OVER_PERCEIVED ||
           mien_is_unhidden(worker->world, lane->self, MIEN_AMONG_PERCEIVED, lane->item.slot,
                            worker->tape);
}

#endif
