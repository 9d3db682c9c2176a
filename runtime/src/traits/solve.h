/* Changes some leaves so that linked traits read given values, sharing each change by the link
 * weights. The solver knows nothing of worlds or blobs, so the compiler and the editor use it too.
 */
#ifndef MIEN_SOLVE_H
#define MIEN_SOLVE_H

#include "format/constraint.h"
#include "format/table.h"
#include "world/arena.h"

/* What each trait is made of. */
typedef struct mien_trait_graph {
    mien_table traits;
    mien_table terms;
    mien_table compliances; /* a float for each term, or none if all are 1 */
} mien_trait_graph;

/* A leaf, while it is being solved for. */
typedef struct mien_unknown {
    double value; /* given by the caller, and changed by the solver */
    double pull;  /* where the value would be if the leaf had no range */
    double slope; /* times `compliance`, how fast `pull` moves along the current direction */
    float min;
    float max;
    float compliance; /* how readily it moves in the present solve */
    uint8_t fixed;    /* set by the caller if the solver must not move it */
    uint8_t listed;
} mien_unknown;

/* Working memory. The cost of solving depends on the leaves that are listed, and not on how many
 * leaves there are. */
struct mien_solver {
    mien_trait_graph graph;
    mien_unknown *leaves; /* one for each leaf, listed or not */
    uint32_t *list;       /* the indices of the listed leaves */
    uint32_t count;
    int is_adding;      /* the constraints are present values plus amounts, however small */
    uint32_t *row_list; /* room to list the leaves of one constraint */
    double *matrix;
};

static inline const mien_trait *mien_solver_trait(const mien_solver *solver, uint32_t index)
{
    return (const mien_trait *)mien_table_at(solver->graph.traits, index);
}

MIEN_COMMON const mien_term *mien_solver_term(const mien_solver *solver, uint32_t index)
{
    return (const mien_term *)mien_table_at(solver->graph.terms, index);
}

/* The arena's memory must be zeroed. Gives null if the arena only measures. */
mien_solver *mien_lay_out_solver(const mien_trait_graph *graph, uint32_t leaf_count,
                                 mien_arena *arena);

void mien_clear_unknowns(mien_solver *solver);

/* Lists every leaf under a trait. The caller then gives each listed leaf its value. */
void mien_add_unknowns(mien_solver *solver, uint32_t trait);

/* The value of any trait but a formula, worked out from the listed leaves. */
double mien_solved_value(const mien_solver *solver, uint32_t trait);

/* Meets up to MIEN_MAX_SETS constraints on linked traits, or comes as near as least squares can. */
void mien_solve(mien_solver *solver, const mien_constraint *constraints, uint32_t count);

/* Meets one constraint. It costs only as much as that trait's leaves, however many are listed. */
void mien_solve_one(const mien_solver *solver, const mien_constraint *constraint);

#endif
