#include "compiler/lower/monotonicity.h"

#include <math.h>

#define HUGE_VALUE 1e30

/* One step: the values that it can have, and the steps that it pops. */
typedef struct Shape {
    double least;
    double most;
    uint32_t inputs[3];
} Shape;

static Way flipped(Way way)
{
    return (Way)((way & WAY_UP ? WAY_DOWN : 0) | (way & WAY_DOWN ? WAY_UP : 0));
}

Way way_times(Way a, Way b)
{
    return (Way)((b & WAY_UP ? a : 0) | (b & WAY_DOWN ? flipped(a) : 0));
}

static Way sign_of(const Shape *shape)
{
    return (Way)((shape->most > 0 ? WAY_UP : 0) | (shape->least < 0 ? WAY_DOWN : 0));
}

static Shape between(double least, double most)
{
    return (Shape){
        CLAMP(least, -HUGE_VALUE, HUGE_VALUE), CLAMP(most, -HUGE_VALUE, HUGE_VALUE), {0}};
}

static Shape with_sign(Way sign)
{
    return between(sign & WAY_DOWN ? -HUGE_VALUE : 0, sign & WAY_UP ? HUGE_VALUE : 0);
}

static Shape product_of(const Shape *a, const Shape *b)
{
    double corners[] = {a->least * b->least, a->least * b->most, a->most * b->least,
                        a->most * b->most};
    return between(fmin(fmin(corners[0], corners[1]), fmin(corners[2], corners[3])),
                   fmax(fmax(corners[0], corners[1]), fmax(corners[2], corners[3])));
}

/* An event's amount is taken to be positive, as every other query's answer is. */
static Shape range_of(const Step *step, const Shape *a, const Shape *b, const Shape *c)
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
    case MIEN_OP_SUM:
    case MIEN_OP_GREATEST:
        return with_sign(expression_sign(step->body));
    default: {
        bool is_fraction = step->opcode == MIEN_OP_RANDOM || step->opcode == MIEN_OP_CONFIDENCE ||
                           (step->opcode < MIEN_OP_SUM && step->opcode != MIEN_OP_ABS);
        return between(0, is_fraction ? 1 : HUGE_VALUE);
    }
    }
}

static Shape *shapes_of(const Expression *expression)
{
    Shape *shapes = g_new0(Shape, expression->count);
    g_autofree uint32_t *stack = g_new0(uint32_t, expression->count);
    uint32_t depth = 0;
    for (uint32_t i = 0; i < expression->count; i++) {
        uint32_t arity = mien_arity(expression->steps[i].opcode);
        uint32_t inputs[3] = {0};
        depth -= arity;
        memcpy(inputs, stack + depth, arity * sizeof *inputs);
        shapes[i] = range_of(&expression->steps[i], &shapes[inputs[0]], &shapes[inputs[1]],
                             &shapes[inputs[2]]);
        memcpy(shapes[i].inputs, inputs, sizeof inputs);
        stack[depth++] = i;
    }
    return shapes;
}

Way expression_sign(const Expression *expression)
{
    g_autofree Shape *shapes = shapes_of(expression);
    return sign_of(&shapes[expression->count - 1]);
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

/* The way that one input must move for the step to go up. `other` is its second input, or its
 * first.
 */
static Way slope_of(const Step *step, uint32_t input, const Shape *other)
{
    switch (step->opcode) {
    case MIEN_OP_CURVE:
        return curve_slope(&step->curve->record);
    case MIEN_OP_NEGATE:
    case MIEN_OP_NOT:
        return WAY_DOWN;
    case MIEN_OP_SUBTRACT:
    case MIEN_OP_GREATER:
    case MIEN_OP_GREATER_EQUAL:
        return input == 0 ? WAY_UP : WAY_DOWN;
    case MIEN_OP_LESS:
    case MIEN_OP_LESS_EQUAL:
        return input == 0 ? WAY_DOWN : WAY_UP;
    case MIEN_OP_MULTIPLY:
        return sign_of(other);
    case MIEN_OP_DIVIDE:
        return input == 0 ? sign_of(other) : flipped(sign_of(other));
    case MIEN_OP_SELECT:
        return input == 0 ? WAY_EITHER : WAY_UP;
    case MIEN_OP_ABS:
    case MIEN_OP_EQUAL:
    case MIEN_OP_NOT_EQUAL:
    case MIEN_OP_MODULO:
        return WAY_EITHER;
    default:
        return WAY_UP;
    }
}

Way *expression_monotonicity(const Expression *expression)
{
    g_autofree Shape *shapes = shapes_of(expression);
    Way *slopes = g_new0(Way, expression->count);
    slopes[expression->count - 1] = WAY_UP;
    for (uint32_t at = expression->count; at-- > 0;) {
        const Step *step = &expression->steps[at];
        const uint32_t *inputs = shapes[at].inputs;
        for (uint32_t i = 0; i < mien_arity(step->opcode); i++) {
            slopes[inputs[i]] = way_times(slopes[at], slope_of(step, i, &shapes[inputs[i == 0]]));
        }
    }
    return slopes;
}
