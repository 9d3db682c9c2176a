/* From scores to an answer: the best, the one still held, or a random one. */
#ifndef MIEN_PICK_H
#define MIEN_PICK_H

#include "state.h"

/* One character in one lane of the first worker's scores. */
typedef struct mien_asker {
    uint32_t lane;
    uint32_t slot;
    mien_entity target; /* null if the choice has none */
} mien_asker;

/* A character's answers to one choice, most recent first. There are none if it has no margin. */
typedef struct mien_held_list {
    mien_held *answers;
    uint32_t count;
} mien_held_list;

mien_held_list mien_held_answers(const mien_world *world, const mien_choice *choice, uint32_t slot);

void mien_pick(const mien_world *world, const mien_choice *choice, const mien_asker *asker,
               mien_decision *decision);

/* Records that the answer was given, for the margin and for the next random pick. */
void mien_commit_pick(mien_world *world, const mien_choice *choice, const mien_asker *asker,
                      const mien_decision *decision);

#endif
