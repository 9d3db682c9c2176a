/* Turns a choice's scores into an answer: the best option, the one that is still held, or a random
 * one. */
#ifndef MIEN_PICK_H
#define MIEN_PICK_H

#include "world/state.h"

/* A character's last answers to one choice, the most recent first. A choice with no margin keeps
 * none. */
typedef struct mien_held_list {
    mien_held_answer *answers;
    uint32_t count;
} mien_held_list;

mien_held_list mien_held_answers(const mien_world *world, const mien_choice *choice, uint32_t slot);

/* Answers a choice for each lane of the first worker's `self`, from that worker's scores. The group
 * begins at entity `first` of the batch. If `is_given`, the answers count toward the margin and the
 * next random pick. */
void mien_pick(mien_world *world, const mien_choice *choice, uint32_t index,
               const mien_batch *batch, uint32_t first, int is_given);

/* The same as mien_choose, except that a recording leaves it out, since it is a part of some other
 * call. It is in choose.c. */
mien_status mien_pick_line(mien_world *world, mien_entity entity, mien_id choice,
                           mien_entity target, mien_decision *decision);

/* The target for one entity of a batch. Null if the choice has no target. */
MIEN_COMMON mien_entity mien_target_in(const mien_choice *choice, const mien_batch *batch,
                                       uint32_t index)
{
    if (!(choice->flags & MIEN_CHOICE_TARGETED)) {
        return 0;
    }
    return batch->targets ? batch->targets[index] : batch->target;
}

#endif
