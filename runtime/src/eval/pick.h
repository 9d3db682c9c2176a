/* From scores to an answer: the best, the one still held, or a random one. */
#ifndef MIEN_PICK_H
#define MIEN_PICK_H

#include "world/state.h"

/* A character's answers to one choice, most recent first. There are none if it has no margin. */
typedef struct mien_held_list {
    mien_held *answers;
    uint32_t count;
} mien_held_list;

mien_held_list mien_held_answers(const mien_world *world, const mien_choice *choice, uint32_t slot);

/* Answers for the first worker's group from its scores. The group begins at entity `first` of the
 * batch. Only answers that are `given` are remembered, for the margin and the next random pick. */
void mien_pick(mien_world *world, const mien_choice *choice, const mien_batch *batch,
               uint32_t first, int is_given);

/* Null if the choice is about nobody. */
static inline mien_entity mien_target_in(const mien_choice *choice, const mien_batch *batch,
                                         uint32_t index)
{
    if (!(choice->flags & MIEN_CHOICE_TARGETED)) {
        return 0;
    }
    return batch->targets ? batch->targets[index] : batch->target;
}

#endif
