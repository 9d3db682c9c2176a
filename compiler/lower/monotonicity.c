/* Interval arithmetic finds the range of every step. The chain rule then carries the sign of the
 * slope from the result back to each step. */
#include "compiler/lower/monotonicity.h"

#include <math.h>

#define HUGE_VALUE 1e30

/* The values that a step can have, and the steps whose results it pops. */
typedef struct Range {
    double least;
    double most;
    uint32_t inputs[3];
} Range;

static Way flipped(Way way)
{
    return (Way)((way & WAY_UP ? WAY_DOWN : 0) | (way & WAY_DOWN ? WAY_UP : 0));
}

Way way_times(Way a, Way b)
{
    return (Way)((b & WAY_UP ? a : 0) | (b & WAY_DOWN ? flipped(a) : 0));
}

static Way sign_of(const Range *range)
{
    return (Way)((range->most > 0 ? WAY_UP : 0) | (range->least < 0 ? WAY_DOWN : 0));
}

static Range between(double least, double most)
{
    return (Range){
        CLAMP(least, -HUGE_VALUE, HUGE_VALUE), CLAMP(most, -HUGE_VALUE, HUGE_VALUE), {0}};
}

static Range with_sign(Way sign)
{
    return between(sign & WAY_DOWN ? -HUGE_VALUE : 0, sign & WAY_UP ? HUGE_VALUE : 0);
}

static Range product_of(const Range *a, const Range *b)
{
    double corners[] = {a->least * b->least, a->least * b->most, a->most * b->least,
                        a->most * b->most};
    return between(fmin(fmin(corners[0], corners[1]), fmin(corners[2], corners[3])),
                   fmax(fmax(corners[0], corners[1]), fmax(corners[2], corners[3])));
}

/* What the table of operations says of a step whose range does not follow from its inputs. */
static Range range_of_yield(const mien_operation *operation)
{
    /* Whatever is asked of the world is taken to be 0 or more, even an event's amount, and only a
     * fraction has an upper bound. */
    if (operation->arity == 0) {
        return between(0, operation->yield == MIEN_YIELDS_FRACTION ? 1 : HUGE_VALUE);
    }
    switch ((mien_yield)operation->yield) {
    case MIEN_YIELDS_NUMBER:
        return with_sign(WAY_EITHER);
    case MIEN_YIELDS_SIZE:
        return with_sign(WAY_UP);
    case MIEN_YIELDS_FRACTION:
    case MIEN_YIELDS_TRUTH:
        break;
    }
    return between(0, 1);
}

static Range range_of(const Step *step, const Range *a, const Range *b, const Range *c)
{
    switch (step->opcode) {
    case MIEN_OP_CONSTANT:
        return between(step->constant, step->constant);
    case MIEN_OP_LOAD:
        return between(step->trait->min, step->trait->max);
    case MIEN_OP_NEGATE:
        return between(-a->most, -a->least);
    case MIEN_OP_ADD:
        return between(a->least + b->least, a->most + b->most);
    case MIEN_OP_SUBTRACT:
        return between(a->least - b->most, a->most - b->least);
    case MIEN_OP_MULTIPLY:
        return product_of(a, b);
    case MIEN_OP_DIVIDE:
        return with_sign(way_times(sign_of(a), sign_of(b)));
    case MIEN_OP_MIN:
        return between(fmin(a->least, b->least), fmin(a->most, b->most));
    case MIEN_OP_MAX:
        return between(fmax(a->least, b->least), fmax(a->most, b->most));
    case MIEN_OP_CLAMP:
        return between(fmin(fmax(a->least, b->least), c->least),
                       fmin(fmax(a->most, b->most), c->most));
    case MIEN_OP_SELECT:
        return between(fmin(b->least, c->least), fmax(b->most, c->most));
    case MIEN_OP_FLOOR:
        return between(floor(a->least), floor(a->most));
    case MIEN_OP_MODULO:
        return with_sign(sign_of(b));
    case MIEN_OP_POW:
        return with_sign(a->least >= 0 ? WAY_UP : WAY_EITHER);
    case MIEN_OP_SUM:
    case MIEN_OP_GREATEST:
        return with_sign(expression_sign(step->body));
    default:
        return range_of_yield(mien_operation_of(step->opcode));
    }
}

static Range *ranges_of(const Expression *expression)
{
    Range *ranges = g_new0(Range, expression->count);
    g_autofree uint32_t *stack = g_new0(uint32_t, expression->count);
    uint32_t depth = 0;
    for (uint32_t i = 0; i < expression->count; i++) {
        uint32_t arity = mien_arity(expression->steps[i].opcode);
        uint32_t inputs[3] = {0};
        depth -= arity;
        memcpy(inputs, stack + depth, arity * sizeof *inputs);
        ranges[i] = range_of(&expression->steps[i], &ranges[inputs[0]], &ranges[inputs[1]],
                             &ranges[inputs[2]]);
        memcpy(ranges[i].inputs, inputs, sizeof inputs);
        stack[depth++] = i;
    }
    return ranges;
}

Way expression_sign(const Expression *expression)
{
    g_autofree Range *ranges = ranges_of(expression);
    return sign_of(&ranges[expression->count - 1]);
}

static Way curve_slope(const mien_curve *curve)
{
    if (curve->shape == MIEN_BELL || curve->shape == MIEN_POLYLINE) {
        return WAY_EITHER;
    }
    /* The runtime's logistic falls as its scaled input rises. */
    bool shape_rises = (curve->scale > 0) != (curve->shape == MIEN_LOGISTIC);
    return shape_rises == (curve->high > curve->low) ? WAY_UP : WAY_DOWN;
}

static Way power_slope(uint32_t input, const Range *base, const Range *exponent)
{
    if (base->least < 0) {
        return WAY_EITHER;
    }
    Range above_one = between(base->least - 1, base->most - 1);
    return sign_of(input == 0 ? exponent : &above_one);
}

/* For the slopes that the table of operations marks with '*'. */
static Way slope_from_inputs(const Step *step, uint32_t input, const Range *a, const Range *b)
{
    switch (step->opcode) {
    case MIEN_OP_CURVE:
        return curve_slope(&step->curve->record);
    case MIEN_OP_MULTIPLY:
        return sign_of(input == 0 ? b : a);
    case MIEN_OP_DIVIDE:
        return input == 0 ? sign_of(b) : flipped(sign_of(a));
    case MIEN_OP_POW:
        return power_slope(input, a, b);
    default:
        g_assert_not_reached();
    }
}

#define SLOPES(number, name, op_class, arity, operand, yield, slopes, ...) [number] = (slopes),
static const char *const slopes_by_opcode[] = {MIEN_OPERATIONS(SLOPES, MIEN_SKIP_ROW)};

/* The way that one input must move for the step to go up. `a` and `b` are its first two inputs. */
static Way slope_of(const Step *step, uint32_t input, const Range *a, const Range *b)
{
    switch (slopes_by_opcode[step->opcode][input]) {
    case '+':
        return WAY_UP;
    case '-':
        return WAY_DOWN;
    case '*':
        return slope_from_inputs(step, input, a, b);
    default:
        return WAY_EITHER;
    }
}

Way *expression_monotonicity(const Expression *expression)
{
    g_autofree Range *ranges = ranges_of(expression);
    Way *slopes = g_new0(Way, expression->count);
    slopes[expression->count - 1] = WAY_UP;
    for (uint32_t at = expression->count; at-- > 0;) {
        const Step *step = &expression->steps[at];
        const uint32_t *inputs = ranges[at].inputs;
        for (uint32_t i = 0; i < mien_arity(step->opcode); i++) {
            Way slope = slope_of(step, i, &ranges[inputs[0]], &ranges[inputs[1]]);
            slopes[inputs[i]] = way_times(slopes[at], slope);
        }
    }
    return slopes;
}
