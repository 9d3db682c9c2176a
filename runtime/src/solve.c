/* Minimises |x - x0|^2 subject to W x = t and min <= x <= max.
 *
 * The answer has the form x = clamp(x0 + W'm), with one multiplier in m for each demand. The dual
 * is concave and piecewise quadratic in m, so Newton's method with an exact line search finds m in
 * a few steps. A tiny ridge keeps the system solvable when demands depend on each other, and turns
 * demands that conflict into a least-squares compromise. */
#include "solve.h"

#include "maths.h"

#define RIDGE 1e-12
#define CLOSE_ENOUGH 1e-13

enum { MAX_NEWTON_STEPS = 200, MAX_SEARCH_STEPS = 100 };

typedef struct newton_state {
    mien_solver *solver;
    const mien_demand *demands;
    uint32_t count;
    double multipliers[MIEN_MAX_SETS];
    double gradient[MIEN_MAX_SETS];
    double direction[MIEN_MAX_SETS];
} newton_state;

void mien_solver_lay_out(mien_solver *solver, const mien_view *view, mien_arena *arena)
{
    uint32_t leaf_count = mien_summary_of(view)->leaf_count;
    solver->view = view;
    solver->leaves = MIEN_TAKE(arena, mien_unknown, leaf_count);
    solver->list = MIEN_TAKE(arena, uint32_t, leaf_count);
    solver->count = 0;
    solver->row_list = MIEN_TAKE(arena, uint32_t, leaf_count);
    solver->matrix = MIEN_TAKE(arena, double, MIEN_MAX_SETS *(MIEN_MAX_SETS + 1) / 2);
}

void mien_solver_clear(mien_solver *solver)
{
    for (uint32_t i = 0; i < solver->count; i++) {
        solver->leaves[solver->list[i]].listed = 0;
    }
    solver->count = 0;
}

void mien_solver_include(mien_solver *solver, uint32_t trait)
{
    const mien_trait *record = mien_trait_at(solver->view, trait);
    if (record->form != MIEN_LEAF) {
        for (uint32_t i = record->terms.first; i < mien_span_end(record->terms); i++) {
            mien_solver_include(solver, mien_term_at(solver->view, i)->trait);
        }
    } else if (!solver->leaves[trait].listed) {
        mien_unknown *leaf = &solver->leaves[trait];
        leaf->listed = 1;
        leaf->fixed = 0;
        leaf->min = record->min;
        leaf->max = record->max;
        solver->list[solver->count++] = trait;
    }
}

double mien_solver_read(const mien_solver *solver, uint32_t trait)
{
    const mien_trait *record = mien_trait_at(solver->view, trait);
    if (record->form == MIEN_LEAF) {
        return solver->leaves[trait].value;
    }
    double result = record->form == MIEN_LINKED ? 0 : -DBL_MAX;
    for (uint32_t i = record->terms.first; i < mien_span_end(record->terms); i++) {
        const mien_term *term = mien_term_at(solver->view, i);
        if (record->form == MIEN_LINKED) {
            result += term->weight * solver->leaves[term->trait].value;
        } else {
            double part = term->weight * mien_solver_read(solver, term->trait);
            result = part > result ? part : result;
        }
    }
    return result;
}

static mien_span row_of(const newton_state *newton, uint32_t demand)
{
    return mien_trait_at(newton->solver->view, newton->demands[demand].trait)->terms;
}

/* The matrix is symmetric, so only its lower triangle is kept. */
static double *cell(const newton_state *newton, uint32_t row, uint32_t column)
{
    return &newton->solver->matrix[row * (row + 1) / 2 + column];
}

static void clear_slopes(mien_solver *solver)
{
    for (uint32_t i = 0; i < solver->count; i++) {
        solver->leaves[solver->list[i]].slope = 0;
    }
}

/* Gives the size of the gradient's largest entry. */
static double find_gradient(newton_state *newton)
{
    double largest = 0;
    for (uint32_t i = 0; i < newton->count; i++) {
        double miss =
            newton->demands[i].value - mien_solver_read(newton->solver, newton->demands[i].trait);
        newton->gradient[i] = miss - RIDGE * newton->multipliers[i];
        double size = mien_abs(newton->gradient[i]);
        largest = size > largest ? size : largest;
    }
    return largest;
}

/* The products of each pair of rows, over the leaves that are free to move. Each row in turn is
 * spread into the leaves' slopes, so that the sparse rows need not be merged. */
static void find_curvature(newton_state *newton)
{
    mien_solver *solver = newton->solver;
    for (uint32_t i = 0; i < newton->count; i++) {
        clear_slopes(solver);
        mien_span row = row_of(newton, i);
        for (uint32_t t = row.first; t < mien_span_end(row); t++) {
            const mien_term *term = mien_term_at(solver->view, t);
            mien_unknown *leaf = &solver->leaves[term->trait];
            if (!leaf->fixed && leaf->pull >= leaf->min && leaf->pull <= leaf->max) {
                leaf->slope = term->weight;
            }
        }
        for (uint32_t j = 0; j <= i; j++) {
            mien_span other = row_of(newton, j);
            double product = i == j ? RIDGE : 0;
            for (uint32_t t = other.first; t < mien_span_end(other); t++) {
                const mien_term *term = mien_term_at(solver->view, t);
                product += term->weight * solver->leaves[term->trait].slope;
            }
            *cell(newton, i, j) = product;
        }
    }
}

/* Factors the matrix in place as L D L', which needs no square root. */
static void factor(newton_state *newton)
{
    for (uint32_t i = 0; i < newton->count; i++) {
        for (uint32_t j = 0; j <= i; j++) {
            double rest = *cell(newton, i, j);
            for (uint32_t k = 0; k < j; k++) {
                rest -= *cell(newton, i, k) * *cell(newton, j, k) * *cell(newton, k, k);
            }
            if (j < i) {
                *cell(newton, i, j) = rest / *cell(newton, j, j);
            } else {
                *cell(newton, i, i) = rest > RIDGE ? rest : RIDGE;
            }
        }
    }
}

static void find_direction(newton_state *newton)
{
    double *direction = newton->direction;
    for (uint32_t i = 0; i < newton->count; i++) {
        direction[i] = newton->gradient[i];
        for (uint32_t k = 0; k < i; k++) {
            direction[i] -= *cell(newton, i, k) * direction[k];
        }
    }
    for (uint32_t i = newton->count; i-- > 0;) {
        direction[i] /= *cell(newton, i, i);
        for (uint32_t k = i + 1; k < newton->count; k++) {
            direction[i] -= *cell(newton, k, i) * direction[k];
        }
    }
}

static void find_slopes(newton_state *newton)
{
    mien_solver *solver = newton->solver;
    clear_slopes(solver);
    for (uint32_t i = 0; i < newton->count; i++) {
        mien_span row = row_of(newton, i);
        for (uint32_t t = row.first; t < mien_span_end(row); t++) {
            const mien_term *term = mien_term_at(solver->view, t);
            if (!solver->leaves[term->trait].fixed) {
                solver->leaves[term->trait].slope += term->weight * newton->direction[i];
            }
        }
    }
}

/* How much the leaves have cut the dual's rate of gain after a step of `length`, and in `*bend`
 * how fast they are cutting it there. */
static double gain_spent(const mien_solver *solver, double length, double *bend)
{
    double spent = 0;
    *bend = 0;
    for (uint32_t i = 0; i < solver->count; i++) {
        const mien_unknown *leaf = &solver->leaves[solver->list[i]];
        double pull = leaf->pull + length * leaf->slope;
        spent += leaf->slope * (mien_clamp(pull, leaf->min, leaf->max) - leaf->value);
        if (pull >= leaf->min && pull <= leaf->max) {
            *bend += leaf->slope * leaf->slope;
        }
    }
    return spent;
}

/* The rate of gain falls piecewise linearly along the direction. Newton's method lands on its root
 * once it is on the right piece, and bisection gets it there. */
static double find_length(const newton_state *newton)
{
    double first_gain = 0;
    double ridge_bend = 0;
    for (uint32_t i = 0; i < newton->count; i++) {
        first_gain += newton->direction[i] * newton->gradient[i];
        ridge_bend += RIDGE * newton->direction[i] * newton->direction[i];
    }
    if (!(first_gain > 0)) {
        return 0;
    }
    double below = 0;
    double above = 2 * first_gain / ridge_bend;
    double length = 1;
    for (int step = 0; step < MAX_SEARCH_STEPS; step++) {
        double bend;
        double gain = first_gain - length * ridge_bend - gain_spent(newton->solver, length, &bend);
        if (mien_abs(gain) <= 1e-9 * first_gain || above - below <= 1e-14 * above) {
            break;
        }
        if (gain > 0) {
            below = length;
        } else {
            above = length;
        }
        double next = length + gain / (bend + ridge_bend);
        length = next > below && next < above ? next : (below + above) / 2;
    }
    return length;
}

static void advance(newton_state *newton, double length)
{
    mien_solver *solver = newton->solver;
    for (uint32_t i = 0; i < newton->count; i++) {
        newton->multipliers[i] += length * newton->direction[i];
    }
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_unknown *leaf = &solver->leaves[solver->list[i]];
        if (leaf->slope != 0) {
            leaf->pull += length * leaf->slope;
            leaf->value = mien_clamp(leaf->pull, leaf->min, leaf->max);
        }
    }
}

void mien_solve(mien_solver *solver, const mien_demand *demands, uint32_t count)
{
    newton_state newton;
    newton.solver = solver;
    newton.demands = demands;
    newton.count = count;
    memset(newton.multipliers, 0, sizeof newton.multipliers);
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_unknown *leaf = &solver->leaves[solver->list[i]];
        leaf->pull = leaf->value;
    }
    /* A sum of many leaves is rounded more, and no step can get closer than that. */
    double enough = CLOSE_ENOUGH + solver->count * DBL_EPSILON;
    for (int step = 0; step < MAX_NEWTON_STEPS && find_gradient(&newton) > enough; step++) {
        find_curvature(&newton);
        factor(&newton);
        find_direction(&newton);
        find_slopes(&newton);
        double length = find_length(&newton);
        if (!(length > 0)) {
            break;
        }
        advance(&newton, length);
    }
}

void mien_solve_one(const mien_solver *solver, const mien_demand *demand)
{
    mien_span row = mien_trait_at(solver->view, demand->trait)->terms;
    mien_solver narrowed = *solver;
    narrowed.list = solver->row_list;
    /* Only a blob that repeats a term can have a row longer than the list. */
    narrowed.count = row.count < solver->count ? row.count : solver->count;
    for (uint32_t i = 0; i < narrowed.count; i++) {
        narrowed.list[i] = mien_term_at(solver->view, row.first + i)->trait;
    }
    mien_solve(&narrowed, demand, 1);
}
