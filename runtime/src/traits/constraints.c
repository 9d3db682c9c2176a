/* Sets leaves and strongest traits directly, and hands linked traits to the solver. */
#include "constraints.h"

#include "format/maths.h"

/* This is less than a float can show, but more than the error that the solver leaves. */
#define SOLVER_SLACK 1e-9

enum { MAX_STRONGEST_PASSES = 200 };

static int constraint_precedes(const mien_constraint *a, const mien_constraint *b)
{
    return a->value != b->value ? a->value < b->value : a->trait < b->trait;
}

/* A Shell sort. A few constraints take one pass of insertion, but there may be thousands. */
static void sort_constraints(mien_constraint *constraints, uint32_t count)
{
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 3 | 1;
        for (uint32_t i = gap; i < count; i++) {
            mien_constraint constraint = constraints[i];
            uint32_t at = i;
            for (; at >= gap && constraint_precedes(&constraint, &constraints[at - gap]);
                 at -= gap) {
                constraints[at] = constraints[at - gap];
            }
            constraints[at] = constraint;
        }
    }
}

void mien_pose_constraints(mien_solver *solver, mien_constraint *constraints, uint32_t count)
{
    sort_constraints(constraints, count);
    mien_clear_unknowns(solver);
    for (uint32_t i = 0; i < count; i++) {
        mien_add_unknowns(solver, constraints[i].trait);
    }
}

MIEN_OUT_OF_LINE static void set_unknown(mien_solver *solver, uint32_t trait, double value)
{
    mien_unknown *leaf = &solver->leaves[trait];
    leaf->value = mien_clamp(value, leaf->min, leaf->max);
}

/* A linked trait lies in -1..1, so any value beyond asks the same of it. A huge one would only cost
 * precision. */
static mien_constraint linked_constraint(uint32_t trait, double value)
{
    mien_constraint constraint = {trait, mien_clamp(value, -2, 2)};
    return constraint;
}

/* Sets one part of a strongest trait. Gives whether that may have moved another part. */
static int set_part(mien_solver *solver, const mien_term *term, double value)
{
    double before = mien_solved_value(solver, term->trait);
    double wanted = value / term->weight;
    if (mien_solver_trait(solver, term->trait)->form == MIEN_LEAF) {
        set_unknown(solver, term->trait, wanted);
    } else {
        mien_constraint constraint = linked_constraint(term->trait, wanted);
        mien_solve_one(solver, &constraint);
    }
    return mien_abs(mien_solved_value(solver, term->trait) - before) > SOLVER_SLACK;
}

/* Lowers each part that is above the value, and raises the first if none reaches it. Parts may
 * share leaves, so that moving one moves another. This therefore repeats until none moves. */
static void set_strongest(mien_solver *solver, const mien_constraint *constraint)
{
    mien_span terms = mien_solver_trait(solver, constraint->trait)->terms;
    /* Weights are floats, so a part that is meant to reach a set value may fall just short. */
    double shortfall = solver->is_adding ? SOLVER_SLACK : 1e-7;
    int moved = 1;
    for (int pass = 0; moved && pass < MAX_STRONGEST_PASSES; pass++) {
        moved = 0;
        for (uint32_t i = terms.first; i < mien_span_end(terms); i++) {
            const mien_term *term = mien_solver_term(solver, i);
            if (term->weight * mien_solved_value(solver, term->trait) >
                constraint->value + SOLVER_SLACK) {
                moved |= set_part(solver, term, constraint->value);
            }
        }
        if (mien_solved_value(solver, constraint->trait) < constraint->value - shortfall) {
            moved |= set_part(solver, mien_solver_term(solver, terms.first), constraint->value);
        }
    }
}

double mien_meet_constraints(mien_solver *solver, const mien_constraint *constraints,
                             uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (mien_solver_trait(solver, constraints[i].trait)->form == MIEN_STRONGEST) {
            set_strongest(solver, &constraints[i]);
        }
    }
    mien_constraint linked[MIEN_MAX_SETS];
    uint32_t linked_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t form = mien_solver_trait(solver, constraints[i].trait)->form;
        if (form == MIEN_LEAF) {
            set_unknown(solver, constraints[i].trait, constraints[i].value);
            solver->leaves[constraints[i].trait].fixed = 1;
        } else if (form == MIEN_LINKED && linked_count < MIEN_MAX_SETS) {
            linked[linked_count++] = linked_constraint(constraints[i].trait, constraints[i].value);
        }
    }
    if (linked_count > 0) {
        mien_solve(solver, linked, linked_count);
    }
    double furthest = 0;
    for (uint32_t i = 0; i < count; i++) {
        double miss =
            mien_abs(mien_solved_value(solver, constraints[i].trait) - constraints[i].value);
        furthest = miss > furthest ? miss : furthest;
    }
    return furthest;
}
