/* Those who have no beats pass time in strides. A stride is as long as their samples stay nearly
 * the same and no watched condition changes, and ends early if something that those read is
 * written. */
#ifndef MIEN_STRIDE_H
#define MIEN_STRIDE_H

#include "drift.h"

/* The world, or up to MIEN_LANES entities with their ties, on their way from `from` to `until`.
 * Where no end is known, those are now and MIEN_NEVER. */
typedef struct mien_party {
    int is_world;
    uint32_t inputs; /* MIEN_INPUT_ bits */
    uint32_t count;
    mien_time from;
    mien_time until;
    mien_time offset; /* strides end on beats, which fall this long after the world's */
    uint32_t slots[MIEN_LANES];
} mien_party;

/* Takes the samples for a stride that starts now, and sets when it is due. That is after now, and
 * no later than `end`. */
void mien_start_stride(mien_world *world, const mien_party *party, mien_stride *stride,
                       mien_time end);

/* Strides are sized by how far samples have been seen to swing. This starts that afresh. */
void mien_forget_swings(const mien_world *world, mien_swing *swings);

#endif
