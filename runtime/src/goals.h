/* What it means to set traits, for the compiler and the running game alike. */
#ifndef MIEN_GOALS_H
#define MIEN_GOALS_H

#include "solve.h"

/* The order that mien_meet_goals needs: lowest value first, then by trait. */
int mien_goal_precedes(const mien_goal *a, const mien_goal *b);
void mien_sort_goals(mien_goal *goals, uint32_t count);

/* Changes the listed leaves so that sorted goals hold together: strongest traits first, then
 * leaves, which stay fixed, then linked traits. Gives the furthest that any goal is missed. */
double mien_meet_goals(mien_solver *solver, const mien_goal *goals, uint32_t count);

#endif
