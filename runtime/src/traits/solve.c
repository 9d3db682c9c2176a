/* Minimises the sum of (x - x0)^2 / g subject to W x = t and min <= x <= max. Each leaf's g is its
 * compliance, which the compiler chooses so that a change is shared by the link weights at every
 * level.
 *
 * The answer has the form x = clamp(x0 + g W'm), with one multiplier in m for each constraint. The
 * dual is concave and piecewise quadratic in m, so Newton's method with an exact line search finds
 * m in a few steps. A tiny ridge keeps the system solvable when constraints depend on each other,
 * and turns constraints that conflict into a least-squares compromise. */
#include "solve.h"

#include "format/assert.h"
#include "format/maths.h"

#define NEWTON_RIDGE 1e-12
#define NEWTON_TOLERANCE 1e-13

/* Rows that share a leaf with a greater compliance than this look parallel to a double. */
#define MAX_JOINT_COMPLIANCE 1e6f

enum { MAX_NEWTON_STEPS = 200, MAX_SEARCH_STEPS = 100 };

/* What Newton's method keeps for one constraint. */
typedef struct newton_equation {
    double multiplier;
    double gradient;
    double direction;
    double *cells; /* its row of the matrix, which is symmetric and so ends at the diagonal */
    mien_span terms;
} newton_equation;

typedef struct newton_state {
    mien_solver *solver;
    const mien_constraint *constraints;
    uint32_t count;
    newton_equation equations[MIEN_MAX_SETS];
} newton_state;

static mien_unknown *listed_leaf(const mien_solver *solver, uint32_t place)
{
    return &solver->leaves[solver->list[place]];
}

mien_solver *mien_lay_out_solver(const mien_trait_graph *graph, uint32_t leaf_count,
                                 mien_arena *arena)
{
    const uint32_t triangle = MIEN_MAX_SETS * (MIEN_MAX_SETS + 1) / 2;
    mien_solver measured;
    mien_solver *placed = MIEN_TAKE(arena, mien_solver, 1);
    mien_solver *solver = placed ? placed : &measured;
    solver->graph = *graph;
    solver->leaves = MIEN_TAKE(arena, mien_unknown, leaf_count);
    solver->list = MIEN_TAKE(arena, uint32_t, leaf_count);
    solver->row_list = MIEN_TAKE(arena, uint32_t, leaf_count);
    solver->matrix = MIEN_TAKE(arena, double, triangle);
    return placed;
}

void mien_clear_unknowns(mien_solver *solver)
{
    for (uint32_t i = 0; i < solver->count; i++) {
        listed_leaf(solver, i)->listed = 0;
    }
    solver->count = 0;
}

void mien_add_unknowns(mien_solver *solver, uint32_t trait)
{
    const mien_trait *record = mien_solver_trait(solver, trait);
    if (record->form != MIEN_LEAF) {
        for (uint32_t i = record->terms.first; i < mien_span_end(record->terms); i++) {
            mien_add_unknowns(solver, mien_solver_term(solver, i)->trait);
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

double mien_solved_value(const mien_solver *solver, uint32_t trait)
{
    const mien_trait *record = mien_solver_trait(solver, trait);
    if (record->form == MIEN_LEAF) {
        return solver->leaves[trait].value;
    }
    double result = record->form == MIEN_LINKED ? 0 : -DBL_MAX;
    for (uint32_t i = record->terms.first; i < mien_span_end(record->terms); i++) {
        const mien_term *term = mien_solver_term(solver, i);
        if (record->form == MIEN_LINKED) {
            result += term->weight * solver->leaves[term->trait].value;
        } else {
            double part = term->weight * mien_solved_value(solver, term->trait);
            result = part > result ? part : result;
        }
    }
    return result;
}

static int is_within_range(const mien_unknown *leaf, double value)
{
    return value >= leaf->min && value <= leaf->max;
}

static void clear_slopes(mien_solver *solver)
{
    for (uint32_t i = 0; i < solver->count; i++) {
        listed_leaf(solver, i)->slope = 0;
    }
}

/* Adds a multiple of a constraint's row to the slopes of the leaves that may move. */
static void spread_row(mien_solver *solver, mien_span terms, double times, int only_in_range)
{
    for (uint32_t t = terms.first; t < mien_span_end(terms); t++) {
        const mien_term *term = mien_solver_term(solver, t);
        mien_unknown *leaf = &solver->leaves[term->trait];
        if (!leaf->fixed && (!only_in_range || is_within_range(leaf, leaf->pull))) {
            leaf->slope += term->weight * times;
        }
    }
}

/* Gives the size of the gradient's largest entry. */
static double find_gradient(newton_state *newton)
{
    double largest = 0;
    for (uint32_t i = 0; i < newton->count; i++) {
        newton_equation *row = &newton->equations[i];
        double miss = newton->constraints[i].value -
                      mien_solved_value(newton->solver, newton->constraints[i].trait);
        row->gradient = miss - NEWTON_RIDGE * row->multiplier;
        double size = mien_abs(row->gradient);
        largest = size > largest ? size : largest;
    }
    return largest;
}

/* The product of two rows, over the leaves that are free to move. spread_row has put the first
 * into the leaves' slopes, so that the sparse rows need not be merged. */
static double add_product(const mien_solver *solver, mien_span terms, double sum)
{
    for (uint32_t t = terms.first; t < mien_span_end(terms); t++) {
        const mien_term *term = mien_solver_term(solver, t);
        const mien_unknown *leaf = &solver->leaves[term->trait];
        sum += term->weight * leaf->slope * leaf->compliance;
    }
    return sum;
}

/* Works out one more row of the matrix of products, factored as L D L', which needs no square root.
 * It also does that row's step of the forward substitution. */
static void factor_row(newton_state *newton, uint32_t i)
{
    newton_equation *rows = newton->equations;
    newton_equation *row = &rows[i];
    clear_slopes(newton->solver);
    spread_row(newton->solver, row->terms, 1, 1);
    row->direction = row->gradient;
    for (uint32_t j = 0; j <= i; j++) {
        double rest = add_product(newton->solver, rows[j].terms, i == j ? NEWTON_RIDGE : 0);
        for (uint32_t k = 0; k < j; k++) {
            rest -= row->cells[k] * rows[j].cells[k] * rows[k].cells[k];
        }
        if (j < i) {
            row->cells[j] = rest / rows[j].cells[j];
            row->direction -= row->cells[j] * rows[j].direction;
        } else {
            row->cells[i] = rest > NEWTON_RIDGE ? rest : NEWTON_RIDGE;
        }
    }
}

/* Solves for the Newton direction by back substitution, and sets each leaf's slope along it. */
MIEN_OUT_OF_LINE static void find_direction(newton_state *newton)
{
    newton_equation *rows = newton->equations;
    for (uint32_t i = 0; i < newton->count; i++) {
        factor_row(newton, i);
    }
    for (uint32_t i = newton->count; i-- > 0;) {
        double direction = rows[i].direction / rows[i].cells[i];
        for (uint32_t k = i + 1; k < newton->count; k++) {
            direction -= rows[k].cells[i] * rows[k].direction;
        }
        rows[i].direction = direction;
    }
    clear_slopes(newton->solver);
    for (const newton_equation *row = rows; row < rows + newton->count; row++) {
        spread_row(newton->solver, row->terms, row->direction, 0);
    }
}

/* How much the leaves have cut the dual's rate of gain after a step of `length`, and in `*bend`
 * how fast they are cutting it there. */
static double gain_spent(const mien_solver *solver, double length, double *bend)
{
    double spent = 0;
    *bend = 0;
    for (uint32_t i = 0; i < solver->count; i++) {
        const mien_unknown *leaf = listed_leaf(solver, i);
        double pull = leaf->pull + length * leaf->slope * leaf->compliance;
        spent += leaf->slope * (mien_clamp(pull, leaf->min, leaf->max) - leaf->value);
        if (is_within_range(leaf, pull)) {
            *bend += leaf->slope * leaf->slope * leaf->compliance;
        }
    }
    return spent;
}

/* The rate of gain falls piecewise linearly along the direction. Newton's method lands on its root
 * once it is on the right piece, and bisection gets it there. */
static double find_step_length(const newton_state *newton)
{
    double first_gain = 0;
    double ridge_bend = 0;
    for (uint32_t i = 0; i < newton->count; i++) {
        const newton_equation *row = &newton->equations[i];
        first_gain += row->direction * row->gradient;
        ridge_bend += NEWTON_RIDGE * row->direction * row->direction;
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

static void take_newton_step(newton_state *newton, double length)
{
    mien_solver *solver = newton->solver;
    for (uint32_t i = 0; i < newton->count; i++) {
        newton->equations[i].multiplier += length * newton->equations[i].direction;
    }
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_unknown *leaf = listed_leaf(solver, i);
        if (leaf->slope != 0) {
            leaf->pull += length * leaf->slope * leaf->compliance;
            leaf->value = mien_clamp(leaf->pull, leaf->min, leaf->max);
        }
    }
}

/* Starts each leaf where it is, with the largest compliance that any of the rows gives it. */
static void start_unknowns(const newton_state *newton)
{
    mien_solver *solver = newton->solver;
    mien_table compliances = solver->graph.compliances;
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_unknown *leaf = listed_leaf(solver, i);
        leaf->pull = leaf->value;
        leaf->compliance = compliances.records ? 0.0f : 1.0f;
    }
    float most = newton->count > 1 ? MAX_JOINT_COMPLIANCE : MIEN_MAX_MAGNITUDE;
    for (uint32_t i = 0; compliances.records && i < newton->count; i++) {
        mien_span terms = newton->equations[i].terms;
        for (uint32_t t = terms.first; t < mien_span_end(terms); t++) {
            mien_unknown *leaf = &solver->leaves[mien_solver_term(solver, t)->trait];
            float compliance = *(const float *)mien_table_at(compliances, t);
            leaf->compliance = mien_clamp_float(compliance, leaf->compliance, most);
        }
    }
}

void mien_solve(mien_solver *solver, const mien_constraint *constraints, uint32_t count)
{
    MIEN_ASSERT(count > 0 && count <= MIEN_MAX_SETS);
    newton_state newton;
    newton.solver = solver;
    newton.constraints = constraints;
    newton.count = count;
    double *cells = solver->matrix;
    for (uint32_t i = 0; i < count; i++) {
        newton_equation *row = &newton.equations[i];
        MIEN_ASSERT(mien_solver_trait(solver, constraints[i].trait)->form == MIEN_LINKED);
        row->multiplier = 0;
        row->cells = cells;
        cells += i + 1;
        row->terms = mien_solver_trait(solver, constraints[i].trait)->terms;
    }
    start_unknowns(&newton);
    /* A sum of many leaves has more rounding error, and no step can get closer than that. */
    double enough = NEWTON_TOLERANCE + solver->count * DBL_EPSILON;
    for (int step = 0; step < MAX_NEWTON_STEPS && find_gradient(&newton) > enough; step++) {
        find_direction(&newton);
        double length = find_step_length(&newton);
        if (!(length > 0)) {
            break;
        }
        take_newton_step(&newton, length);
    }
}

void mien_solve_one(const mien_solver *solver, const mien_constraint *constraint)
{
    mien_span row = mien_solver_trait(solver, constraint->trait)->terms;
    mien_solver narrowed = *solver;
    narrowed.list = solver->row_list;
    /* Only a blob that repeats a term can have a row longer than the list. */
    narrowed.count = row.count < solver->count ? row.count : solver->count;
    for (uint32_t i = 0; i < narrowed.count; i++) {
        narrowed.list[i] = mien_solver_term(solver, row.first + i)->trait;
    }
    mien_solve(&narrowed, constraint, 1);
}
