/* The smallest change to some leaves that makes linked traits read given values. */
#ifndef MIEN_SOLVE_H
#define MIEN_SOLVE_H

#include "format/view.h"
#include "world/arena.h"

typedef struct mien_constraint {
    uint32_t trait;
    double value;
} mien_constraint;

typedef struct mien_unknown {
    double value; /* in and out */
    double pull;  /* where the value would be if the leaf had no range */
    double slope; /* how fast `pull` moves along the current direction */
    float min;
    float max;
    uint8_t fixed; /* in: the solver must not move it */
    uint8_t listed;
} mien_unknown;

/* Working memory. Cost follows the leaves that are listed, not all the leaves there are. */
typedef struct mien_solver {
    const mien_view *view;
    mien_unknown *leaves; /* one for each leaf of the blob */
    uint32_t *list;       /* the leaves in play */
    uint32_t count;
    uint32_t *row_list; /* room for the leaves of one demand */
    double *matrix;
    int adding; /* in: the demands are present values plus an amount, so the least difference is
                 * meant
                 */
} mien_solver;

/* The arena's memory must be zeroed. */
void mien_solver_lay_out(mien_solver *solver, const mien_view *view, mien_arena *arena);

void mien_solver_clear(mien_solver *solver);

/* Lists every leaf under a trait. The caller then gives each listed leaf its value. */
void mien_solver_include(mien_solver *solver, uint32_t trait);

/* A leaf's, linked or strongest trait's value, from the listed leaves. */
double mien_solver_read(const mien_solver *solver, uint32_t trait);

/* Meets up to MIEN_MAX_SETS demands on linked traits, or comes as near as least squares can. */
void mien_solve(mien_solver *solver, const mien_constraint *constraints, uint32_t count);

/* The same for one demand, at the cost of its own leaves however many are listed. */
void mien_solve_one(const mien_solver *solver, const mien_constraint *constraint);

#endif
