/* Effects are applied in two passes. Every input is read first, and only then is anything written,
 * so no effect sees what another in the same batch did. */
#ifndef MIEN_EFFECTS_H
#define MIEN_EFFECTS_H

#include "eval/worker.h"

/* Reads those of some effects that apply at `moment`, and adds them to the world's writes. The
 * frame has one lane. */
void mien_read_effects(mien_world *world, const mien_frame *frame, mien_span effects,
                       uint32_t moment, mien_id cause);

/* Fills in the amounts of events, and the lengths of statuses, that were given none.
 * mien_write_effects does it too. */
void mien_read_event_amounts(mien_world *world);

/* Carries out the writes in order. `origin` is the event that led to them, or null. While the
 * clock is set back for someone who is returning, only its own are, and the rest stay in the list.
 */
void mien_write_effects(mien_world *world, const mien_queued_event *origin);

/* Carries out a write that is not in the list. An event's amount must have been filled in. */
void mien_write_one(mien_world *world, const mien_write *write);

/* Whether a write changes the traits, ties, memories or statuses of this entity. */
int mien_is_own_write(const mien_world *world, const mien_write *write, uint32_t slot);

#endif
