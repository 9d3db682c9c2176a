/* What it means to set several traits of any form together. */
#ifndef MIEN_CONSTRAINTS_H
#define MIEN_CONSTRAINTS_H

#include "solve.h"

/* Sorts the constraints by value and then by trait, and lists the leaves under them. The order of
 * the leaves decides how sums are rounded, so sorting makes the result the same for any order of
 * constraints. The caller then gives each listed leaf its value. */
void mien_pose_constraints(mien_solver *solver, mien_constraint *constraints, uint32_t count);

/* Changes the listed leaves so that posed constraints hold together. Strongest traits are set
 * first, then leaves, which then stay fixed, and then linked traits. Gives the furthest that any
 * constraint is missed. */
double mien_meet_constraints(mien_solver *solver, const mien_constraint *constraints,
                             uint32_t count);

#endif
