/* Finds which of a character's sets cannot hold together. */
#ifndef COMPILER_LOWER_CONFLICT_H
#define COMPILER_LOWER_CONFLICT_H

#include "compiler/model/characters.h"
#include "compiler/source/diagnostics.h"
#include "runtime/src/tools.h"

/* Call it once the solver has solved `sets`. False, with an error that names the sets in conflict,
 * if any is missed. The solver's included leaves are then changed. */
bool check_sets_hold(Diagnostics *diagnostics, const Character *character, const GArray *sets,
                     mien_solver *solver);

/* Marks the sets that are in conflict. `worst` is the furthest that any was missed. This also
 * changes the solver's included leaves. */
void find_culprits(const GArray *sets, mien_solver *solver, double worst, bool *in_conflict);

#endif
