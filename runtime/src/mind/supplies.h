/* Keeps two characters from both using up the last of something. */
#ifndef MIEN_SUPPLIES_H
#define MIEN_SUPPLIES_H

#include "world/state.h"

/* Whether a leader's action has a requirement that no longer holds, on a trait that its effects
 * have yet to change. A forced action never runs out. */
int mien_has_run_out(mien_world *world, uint32_t slot);

#endif
