#include "demands.h"

#include "maths.h"

/* Less than a float can show, but more than the solver leaves. */
#define SLACK 1e-9

enum { MAX_STRONGEST_PASSES = 200 };

int mien_demand_precedes(const mien_demand *a, const mien_demand *b)
{
    return a->value != b->value ? a->value < b->value : a->trait < b->trait;
}

/* Shell's sort: a few demands take one pass of insertion, and a member may keep thousands. */
void mien_sort_demands(mien_demand *demands, uint32_t count)
{
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 3 | 1;
        for (uint32_t i = gap; i < count; i++) {
            mien_demand demand = demands[i];
            uint32_t at = i;
            for (; at >= gap && mien_demand_precedes(&demand, &demands[at - gap]); at -= gap) {
                demands[at] = demands[at - gap];
            }
            demands[at] = demand;
        }
    }
}

MIEN_COMMON void set_leaf(mien_solver *solver, uint32_t trait, double value)
{
    mien_unknown *leaf = &solver->leaves[trait];
    leaf->value = mien_clamp(value, leaf->min, leaf->max);
}

/* Beyond -1..1 any value asks the same of a linked trait, and a huge one would cost precision. */
MIEN_COMMON mien_demand linked_demand(uint32_t trait, double value)
{
    mien_demand demand = {trait, mien_clamp(value, -2, 2)};
    return demand;
}

/* Sets one part of a strongest trait. Gives whether that may have moved another part. */
static int set_part(mien_solver *solver, const mien_term *term, double value)
{
    double before = mien_solver_read(solver, term->trait);
    double wanted = value / term->weight;
    if (mien_trait_at(solver->view, term->trait)->form == MIEN_LEAF) {
        set_leaf(solver, term->trait, wanted);
    } else {
        mien_demand demand = linked_demand(term->trait, wanted);
        mien_solve_one(solver, &demand);
    }
    return mien_abs(mien_solver_read(solver, term->trait) - before) > SLACK;
}

/* Parts may share leaves, so that moving one moves another: go round until all are still. */
static void set_strongest(mien_solver *solver, const mien_demand *demand)
{
    mien_span terms = mien_trait_at(solver->view, demand->trait)->terms;
    /* Weights are floats, so a part that is meant to reach a set value may fall a hair short. */
    double hair = solver->adding ? SLACK : 1e-7;
    int moved = 1;
    for (int pass = 0; moved && pass < MAX_STRONGEST_PASSES; pass++) {
        moved = 0;
        for (uint32_t i = terms.first; i < mien_span_end(terms); i++) {
            const mien_term *term = mien_term_at(solver->view, i);
            if (term->weight * mien_solver_read(solver, term->trait) > demand->value + SLACK) {
                moved |= set_part(solver, term, demand->value);
            }
        }
        if (mien_solver_read(solver, demand->trait) < demand->value - hair) {
            moved |= set_part(solver, mien_term_at(solver->view, terms.first), demand->value);
        }
    }
}

double mien_meet_demands(mien_solver *solver, const mien_demand *demands, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (mien_trait_at(solver->view, demands[i].trait)->form == MIEN_STRONGEST) {
            set_strongest(solver, &demands[i]);
        }
    }
    mien_demand linked[MIEN_MAX_SETS];
    uint32_t linked_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t form = mien_trait_at(solver->view, demands[i].trait)->form;
        if (form == MIEN_LEAF) {
            set_leaf(solver, demands[i].trait, demands[i].value);
            solver->leaves[demands[i].trait].fixed = 1;
        } else if (form == MIEN_LINKED && linked_count < MIEN_MAX_SETS) {
            linked[linked_count++] = linked_demand(demands[i].trait, demands[i].value);
        }
    }
    if (linked_count > 0) {
        mien_solve(solver, linked, linked_count);
    }
    double furthest = 0;
    for (uint32_t i = 0; i < count; i++) {
        double miss = mien_abs(mien_solver_read(solver, demands[i].trait) - demands[i].value);
        furthest = miss > furthest ? miss : furthest;
    }
    return furthest;
}
