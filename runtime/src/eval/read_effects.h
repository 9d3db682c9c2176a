/* The walk through effects that comes before any is carried out, in the world or in a plan. */
#ifndef MIEN_READ_EFFECTS_H
#define MIEN_READ_EFFECTS_H

#include "worker.h"

/* The frame has one lane, which says whom the effect is about this time. */
typedef void mien_effect_visitor(void *user, const mien_frame *frame, const mien_effect *effect);

/* Visits each effect that applies at `moment`: for each item if it has an `each`, and the other way
 * round as well if it has `both`. That rebinds the worker's `pair`. With a hypothesis, it passes
 * over those that have no bearing on it. */
void mien_visit_effects(const mien_frame *frame, mien_span effects, uint32_t moment,
                        mien_effect_visitor *visit, void *user);

/* Fills in a write, but for its cause and its amounts. */
void mien_address_write(const mien_world *world, const mien_lane *lane, const mien_effect *effect,
                        mien_write *write);

#endif
