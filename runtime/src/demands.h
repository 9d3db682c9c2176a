/* What it means to set traits, for the compiler and the running game alike. */
#ifndef MIEN_DEMANDS_H
#define MIEN_DEMANDS_H

#include "solve.h"

/* The order that mien_meet_demands needs: lowest value first, then by trait. */
int mien_demand_precedes(const mien_demand *a, const mien_demand *b);
void mien_sort_demands(mien_demand *demands, uint32_t count);

/* Changes the listed leaves so that sorted demands hold together: strongest traits first, then
 * leaves, which stay fixed, then linked traits. Gives the furthest that any demand is missed. */
double mien_meet_demands(mien_solver *solver, const mien_demand *demands, uint32_t count);

#endif
