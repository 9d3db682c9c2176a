/* Evicts ties. That is here, and not with the ties, because it needs the values of their traits. */
#ifndef MIEN_EVICTION_H
#define MIEN_EVICTION_H

#include "world/state.h"

/* Evicts the least significant ties, with notices, until the pool is within its capacity. It
 * rebinds the worker's `self`, and may move or drop absentees. */
void mien_trim_ties(mien_world *world);

#endif
