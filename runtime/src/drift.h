/* Drift is worked out when a leaf is read, from what was stored at the character's anchor time and
 * the parameters sampled then. So time costs nothing until a parameter may have changed: at a
 * write, or at a beat if one drift depends on another.
 *
 * Both functions take one slot, or a whole block. */
#ifndef MIEN_DRIFT_H
#define MIEN_DRIFT_H

#include "state.h"

/* Stores where each drifting leaf has got to, and moves the anchor to now. */
void mien_settle(mien_world *world, uint32_t first_slot, uint32_t count);

/* Samples the parameters that will hold from now on. The slots must be settled. */
void mien_resample(mien_world *world, uint32_t first_slot, uint32_t count);

#endif
