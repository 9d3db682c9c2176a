#ifndef MIEN_TRAITS_H
#define MIEN_TRAITS_H

#include "state.h"

/* What is stored under a trait that is not a formula, without offsets. The slot must be settled. */
double mien_stored_value(mien_world *world, uint32_t slot, uint32_t trait);

/* Makes demands hold together for a settled slot, sorting them. Gives the furthest miss, and leaves
 * the solver listing the leaves under them. */
double mien_write_demands(mien_world *world, uint32_t slot, mien_demand *demands, uint32_t count);

#endif
