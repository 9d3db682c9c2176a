/* Starting and changing stored traits. A slot is one of the store that the traits belong to. */
#ifndef MIEN_TRAITS_H
#define MIEN_TRAITS_H

#include "world/state.h"

/* What is stored under a trait that is not a formula, without offsets. The slot must be settled. */
double mien_stored_value(mien_world *world, uint32_t slot, uint32_t trait);

/* Makes demands hold together for a settled slot, sorting them. Gives the furthest miss, and leaves
 * the solver listing the leaves under them. */
double mien_write_constraints(mien_world *world, uint32_t slot, mien_constraint *constraints,
                              uint32_t count);

/* The same, to or by the demands' values. */
double mien_change(mien_world *world, uint32_t slot, mien_constraint *constraints, uint32_t count,
                   mien_verb verb);

/* What a change to a trait asks for: to settle the slot before it, and to resample it after. */
enum { MIEN_MUST_SETTLE = 1, MIEN_MUST_RESAMPLE = 2 };

uint32_t mien_dirty_flags(mien_world *world, uint32_t trait);

/* A slot begins in two steps, with any authored values written in between: the constant starts,
 * then the starts that are expressions and the first samples. */
void mien_reset_leaves(mien_world *world, mien_store *store, uint32_t slot);
void mien_start_leaves(mien_world *world, mien_store *store, uint32_t slot);

/* Gives a tie the values that it has been reading, unless it has its own already. */
void mien_start_tie(mien_world *world, uint32_t tie);

#endif
