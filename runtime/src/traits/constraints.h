/* What it means to set traits, for the compiler and the running game alike. */
#ifndef MIEN_CONSTRAINTS_H
#define MIEN_CONSTRAINTS_H

#include "solve.h"

/* The order that mien_meet_demands needs: lowest value first, then by trait. */
int mien_constraint_precedes(const mien_constraint *a, const mien_constraint *b);
void mien_sort_constraints(mien_constraint *constraints, uint32_t count);

/* Changes the listed leaves so that sorted demands hold together: strongest traits first, then
 * leaves, which stay fixed, then linked traits. Gives the furthest that any demand is missed. */
double mien_meet_constraints(mien_solver *solver, const mien_constraint *constraints,
                             uint32_t count);

#endif
