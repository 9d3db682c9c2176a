/* Effects happen in two passes: every input is read, and only then is anything written. */
#ifndef MIEN_EFFECTS_H
#define MIEN_EFFECTS_H

#include "eval/worker.h"
#include "queue.h"

/* Adds to the world's writes those of a list that apply at `moment`. The frame has one lane. */
void mien_read_effects(mien_world *world, const mien_frame *frame, mien_span effects,
                       uint32_t moment, mien_id cause);

/* Carries out the writes, in order. */
void mien_write_effects(mien_world *world, mien_origin origin);

#endif
