/* Effects are applied in two passes. Every input is read first, and only then is anything written,
 * so no effect sees what another in the same batch did. */
#ifndef MIEN_EFFECTS_H
#define MIEN_EFFECTS_H

#include "eval/worker.h"

/* Reads those of some effects that apply at `moment`, and adds them to the world's writes. The
 * frame has one lane. */
void mien_read_effects(mien_world *world, const mien_frame *frame, mien_span effects,
                       uint32_t moment, mien_id cause);

/* Carries out the writes in order. `origin` is the event that led to them, or null. */
void mien_write_effects(mien_world *world, const mien_queued_event *origin);

#endif
