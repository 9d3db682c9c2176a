/* Rounding to a float never changes the order of two values, so the rounded bounds of a sum, a
 * product or a quotient are exact. Only the runtime's own powers need a margin. */
#include "compiler/lower/interval.h"

#include "runtime/src/tools.h"

#include <math.h>

/* More than the relative error of the runtime's pow and sqrt. */
#define POWER_MARGIN 1e-4

static const Interval ANYTHING = {-FLT_MAX, FLT_MAX, false};
static const Interval ZERO = {0, 0, false};

Interval interval_between(double least, double most)
{
    return (Interval){(float)CLAMP(least, -FLT_MAX, FLT_MAX), (float)CLAMP(most, -FLT_MAX, FLT_MAX),
                      false};
}

Interval interval_union(Interval a, Interval b)
{
    return (Interval){MIN(a.least, b.least), MAX(a.most, b.most),
                      !interval_has_zero(a) && !interval_has_zero(b)};
}

Interval interval_overlap(Interval a, Interval b)
{
    return (Interval){MAX(a.least, b.least), MIN(a.most, b.most), a.skips_zero || b.skips_zero};
}

/* ---- Arithmetic ----------------------------------------------------------------------------- */

static Interval around_corners(double a, double b, double c, double d)
{
    return interval_between(fmin(fmin(a, b), fmin(c, d)), fmax(fmax(a, b), fmax(c, d)));
}

static Interval product(Interval a, Interval b)
{
    Interval result = around_corners((double)a.least * b.least, (double)a.least * b.most,
                                     (double)a.most * b.least, (double)a.most * b.most);
    result.skips_zero = !interval_has_zero(a) && !interval_has_zero(b);
    return result;
}

/* Dividing by zero gives 0. */
static Interval quotient(Interval a, Interval b)
{
    if ((a.least == 0 && a.most == 0) || (b.least == 0 && b.most == 0)) {
        return ZERO;
    }
    Interval result = ANYTHING;
    if (b.least >= 0 || b.most <= 0) {
        double least = b.least == 0 ? FLT_TRUE_MIN : b.least;
        double most = b.most == 0 ? -FLT_TRUE_MIN : b.most;
        result = around_corners(a.least / least, a.least / most, a.most / least, a.most / most);
    }
    result.skips_zero = !interval_has_zero(a);
    return interval_has_zero(b) ? interval_union(result, ZERO) : result;
}

static Interval magnitude(Interval a)
{
    return (Interval){fmaxf(0, fmaxf(a.least, -a.most)), fmaxf(-a.least, a.most), a.skips_zero};
}

/* A negative base gives 0, unless the exponent is whole. */
static Interval power(Interval base, Interval exponent)
{
    bool is_fixed = exponent.least == exponent.most;
    if (base.least < 0 && !(is_fixed && fmodf(exponent.least, 2) == 0)) {
        return ANYTHING;
    }
    Interval size = magnitude(base);
    double least = size.least;
    double most = size.most;
    Interval exact = around_corners(pow(least, exponent.least), pow(least, exponent.most),
                                    pow(most, exponent.least), pow(most, exponent.most));
    Interval result =
        interval_between(exact.least * (1 - POWER_MARGIN), exact.most * (1 + POWER_MARGIN));
    result.skips_zero = true;
    return interval_has_zero(base) ? interval_union(result, ZERO) : result;
}

static Interval square_root(Interval a)
{
    Interval positive = {fmaxf(a.least, 0), fmaxf(a.most, 0), a.least >= 0 && a.skips_zero};
    return power(positive, interval_between(0.5, 0.5));
}

static Interval lesser(Interval a, Interval b)
{
    return (Interval){MIN(a.least, b.least), MIN(a.most, b.most), interval_union(a, b).skips_zero};
}

static Interval greater(Interval a, Interval b)
{
    return (Interval){MAX(a.least, b.least), MAX(a.most, b.most), interval_union(a, b).skips_zero};
}

/* ---- Conditions ----------------------------------------------------------------------------- */

mien_opcode comparison_negated(mien_opcode comparison)
{
    switch (comparison) {
    case MIEN_OP_LESS:
        return MIEN_OP_GREATER_EQUAL;
    case MIEN_OP_LESS_EQUAL:
        return MIEN_OP_GREATER;
    case MIEN_OP_GREATER:
        return MIEN_OP_LESS_EQUAL;
    case MIEN_OP_GREATER_EQUAL:
        return MIEN_OP_LESS;
    default:
        return comparison == MIEN_OP_EQUAL ? MIEN_OP_NOT_EQUAL : MIEN_OP_EQUAL;
    }
}

mien_opcode comparison_mirrored(mien_opcode comparison)
{
    switch (comparison) {
    case MIEN_OP_LESS:
        return MIEN_OP_GREATER;
    case MIEN_OP_LESS_EQUAL:
        return MIEN_OP_GREATER_EQUAL;
    case MIEN_OP_GREATER:
        return MIEN_OP_LESS;
    case MIEN_OP_GREATER_EQUAL:
        return MIEN_OP_LESS_EQUAL;
    default:
        return comparison;
    }
}

Interval interval_satisfying(mien_opcode comparison, Interval other)
{
    switch (comparison) {
    case MIEN_OP_LESS:
        return interval_between(-FLT_MAX, nextafterf(other.most, -FLT_MAX));
    case MIEN_OP_LESS_EQUAL:
        return interval_between(-FLT_MAX, other.most);
    case MIEN_OP_GREATER:
        return interval_between(nextafterf(other.least, FLT_MAX), FLT_MAX);
    case MIEN_OP_GREATER_EQUAL:
        return interval_between(other.least, FLT_MAX);
    case MIEN_OP_EQUAL:
        return other;
    default:
        return (Interval){-FLT_MAX, FLT_MAX, other.least == 0 && other.most == 0};
    }
}

static bool can_hold(mien_opcode comparison, Interval a, Interval b)
{
    if (comparison == MIEN_OP_NOT_EQUAL) {
        return MIN(a.least, b.least) < MAX(a.most, b.most);
    }
    Interval both = interval_overlap(a, interval_satisfying(comparison, b));
    return both.least <= both.most && !(both.skips_zero && both.least == 0 && both.most == 0);
}

static Interval truth(mien_opcode comparison, Interval a, Interval b)
{
    bool can_be_true = can_hold(comparison, a, b);
    bool can_be_false = can_hold(comparison_negated(comparison), a, b);
    return interval_between(can_be_true && !can_be_false, can_be_true);
}

static Interval selection(Interval condition, Interval then, Interval otherwise)
{
    if (condition.most == 0) {
        return otherwise;
    }
    return interval_has_zero(condition) ? interval_union(then, otherwise) : then;
}

/* ---- Curves and steps ----------------------------------------------------------------------- */

static Interval curve_at(const Curve *curve, Interval range, float x)
{
    float input = CLAMP(x, range.least, range.most);
    float output = 0;
    mien_evaluate_curve(&curve->record, curve->points, &input, &output, 1);
    return interval_between(output, output);
}

/* A curve turns only at its origin or at one of its points. */
Interval interval_of_curve(const Curve *curve, Interval input)
{
    Interval result =
        interval_union(curve_at(curve, input, input.least), curve_at(curve, input, input.most));
    result = interval_union(result, curve_at(curve, input, curve->record.origin));
    for (uint32_t i = 0; i < curve->record.points.count; i++) {
        result = interval_union(result, curve_at(curve, input, curve->points[i].x));
    }
    return interval_between(result.least, result.most);
}

/* All that the table of operations says of a result. */
static Interval interval_of_yield(mien_opcode opcode)
{
    switch ((mien_yield)mien_operation_of(opcode)->yield) {
    case MIEN_YIELDS_SIZE:
        return interval_between(0, FLT_MAX);
    case MIEN_YIELDS_FRACTION:
    case MIEN_YIELDS_TRUTH:
        return interval_between(0, 1);
    default:
        return ANYTHING;
    }
}

Interval interval_of_step(const Step *step, Interval a, Interval b, Interval c)
{
    if (mien_class_of(step->opcode) == MIEN_CLASS_COMPARISON) {
        return truth(step->opcode, a, b);
    }
    switch (step->opcode) {
    case MIEN_OP_CONSTANT:
        return interval_between(step->constant, step->constant);
    case MIEN_OP_LOAD:
        return interval_between(step->trait->min, step->trait->max);
    case MIEN_OP_CURVE:
        return interval_of_curve(step->curve, a);
    case MIEN_OP_NEGATE:
        return (Interval){-a.most, -a.least, a.skips_zero};
    case MIEN_OP_NOT:
        return truth(MIEN_OP_EQUAL, a, ZERO);
    case MIEN_OP_ADD:
        return interval_between((double)a.least + b.least, (double)a.most + b.most);
    case MIEN_OP_SUBTRACT:
        return interval_between((double)a.least - b.most, (double)a.most - b.least);
    case MIEN_OP_MULTIPLY:
        return product(a, b);
    case MIEN_OP_DIVIDE:
        return quotient(a, b);
    case MIEN_OP_MIN:
        return lesser(a, b);
    case MIEN_OP_MAX:
        return greater(a, b);
    case MIEN_OP_ABS:
        return magnitude(a);
    case MIEN_OP_FLOOR:
        return interval_between(floorf(a.least), floorf(a.most));
    case MIEN_OP_MODULO:
        return interval_between(fminf(b.least, 0), fmaxf(b.most, 0));
    case MIEN_OP_SQRT:
        return square_root(a);
    case MIEN_OP_POW:
        return power(a, b);
    case MIEN_OP_CLAMP:
        return lesser(greater(a, b), c);
    case MIEN_OP_SELECT:
        return selection(a, b, c);
    case MIEN_OP_INPUT:
        return ANYTHING; /* A tally that has not happened was last seen at -1. */
    default:
        return interval_of_yield(step->opcode);
    }
}
