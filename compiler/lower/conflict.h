#ifndef COMPILER_LOWER_CONFLICT_H
#define COMPILER_LOWER_CONFLICT_H

#include "compiler/model/characters.h"
#include "compiler/source/diagnostics.h"
#include "runtime/src/tools.h"

/* After the solver has done its best with `sets`: false, with an error that names the sets in
 * conflict, if any is missed. The solver's list of leaves is then spoilt. */
bool check_sets_hold(Diagnostics *diagnostics, const Character *character, const GArray *sets,
                     mien_solver *solver);

/* Marks, in `guilty`, the sets that are in conflict, given the furthest that any is missed. Spoils
 * the solver's list likewise. */
void find_culprits(const GArray *sets, mien_solver *solver, double worst, bool *guilty);

#endif
