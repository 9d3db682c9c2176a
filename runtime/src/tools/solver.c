/* The runtime's solver, set up over a tool's own arrays. */
#include "tools.h"
#include "traits/constraints.h"

#include <string.h>

static mien_solver *lay_out_over_arrays(const mien_trait_arrays *arrays, mien_arena *arena)
{
    mien_trait_graph graph = {{arrays->traits, sizeof *arrays->traits},
                              {arrays->terms, sizeof *arrays->terms},
                              {arrays->compliances, sizeof *arrays->compliances}};
    return mien_lay_out_solver(&graph, arrays->leaf_count, arena);
}

uint64_t mien_solver_size(const mien_trait_arrays *arrays)
{
    mien_arena arena = {NULL, 0};
    lay_out_over_arrays(arrays, &arena);
    return arena.used;
}

mien_solver *mien_solver_create(const mien_trait_arrays *arrays, void *memory)
{
    mien_arena arena = {(uint8_t *)memory, 0};
    memset(memory, 0, (size_t)mien_solver_size(arrays));
    return lay_out_over_arrays(arrays, &arena);
}

double mien_solver_solve(mien_solver *solver, const double *leaves, mien_constraint *constraints,
                         uint32_t count)
{
    mien_pose_constraints(solver, constraints, count);
    for (uint32_t i = 0; i < solver->count; i++) {
        solver->leaves[solver->list[i]].value = leaves[solver->list[i]];
    }
    return mien_meet_constraints(solver, constraints, count);
}

double mien_solver_read(const mien_solver *solver, uint32_t trait)
{
    return mien_solved_value(solver, trait);
}

void mien_solver_clear(mien_solver *solver)
{
    mien_clear_unknowns(solver);
}

void mien_solver_include(mien_solver *solver, uint32_t trait)
{
    mien_add_unknowns(solver, trait);
}

int mien_solver_touches(const mien_solver *solver, uint32_t trait)
{
    const mien_trait *record = mien_solver_trait(solver, trait);
    if (record->form == MIEN_LEAF) {
        return solver->leaves[trait].listed;
    }
    for (uint32_t i = record->terms.first; i < mien_span_end(record->terms); i++) {
        if (mien_solver_touches(solver, mien_solver_term(solver, i)->trait)) {
            return 1;
        }
    }
    return 0;
}

uint32_t *mien_solver_leaves(mien_solver *solver, uint32_t *count)
{
    *count = solver->count;
    return solver->list;
}
