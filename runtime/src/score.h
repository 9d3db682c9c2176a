/* The one scorer. An explanation is the same code with a recorder. */
#ifndef MIEN_SCORE_H
#define MIEN_SCORE_H

#include "state.h"

/* Takes down the reasons for a group's first character. Counts on past `capacity`. */
typedef struct mien_recorder {
    mien_reason *reasons;
    uint32_t capacity;
    uint32_t count;
} mien_recorder;

/* Fills the scratch's `scores`, a row for each option, and its `ranking`. An option's score is its
 * weight times each consideration's curve, or MIEN_RULED_OUT. `recorder` may be null. */
void mien_score(mien_world *world, mien_group *group, mien_span options, mien_recorder *recorder);

#endif
