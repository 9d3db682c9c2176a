/* The lane loops, written once and compiled for each instruction set. The including file first
 * defines the `wide` and `wide_mask` types and the primitive operations on them, whose meanings
 * lanes_scalar.c shows. A new function here needs a line in lanes_begin.h and lanes_end.h. */
#include "lanes_math.h"
#include "powers.h"

#define EACH_LANE(at) for (size_t at = 0; (at) < count; (at) += WIDTH)

/* ---- Expressions ---------------------------------------------------------------------------- */

WIDE void fill_lanes(float *out, float value, uint32_t count)
{
    EACH_LANE (at) {
        wide_store(out + at, wide_splat(value));
    }
}

WIDE wide operate_on(uint32_t opcode, wide a, wide b, wide c)
{
    switch (opcode) {
    case MIEN_OP_NEGATE:
        return wide_negate(a);
    case MIEN_OP_ABS:
        return wide_abs(a);
    case MIEN_OP_NOT:
        return wide_truth(wide_equal(a, wide_splat(0)));
    case MIEN_OP_ADD:
        return wide_sanitize(wide_add(a, b));
    case MIEN_OP_SUBTRACT:
        return wide_sanitize(wide_sub(a, b));
    case MIEN_OP_MULTIPLY:
        return wide_sanitize(wide_mul(a, b));
    case MIEN_OP_DIVIDE:
        return wide_sanitize(wide_div(a, b));
    case MIEN_OP_MIN:
        return wide_min(a, b);
    case MIEN_OP_MAX:
        return wide_max(a, b);
    case MIEN_OP_LESS:
        return wide_truth(wide_less(a, b));
    case MIEN_OP_LESS_EQUAL:
        return wide_truth(wide_less_equal(a, b));
    case MIEN_OP_GREATER:
        return wide_truth(wide_less(b, a));
    case MIEN_OP_GREATER_EQUAL:
        return wide_truth(wide_less_equal(b, a));
    case MIEN_OP_EQUAL:
        return wide_truth(wide_equal(a, b));
    case MIEN_OP_NOT_EQUAL:
        return wide_select(wide_equal(a, b), wide_splat(0), wide_splat(1));
    case MIEN_OP_CLAMP:
        return wide_clamp(a, b, c);
    case MIEN_OP_FLOOR:
        return wide_floor(a);
    case MIEN_OP_MODULO:
        return wide_modulo(a, b);
    case MIEN_OP_SELECT:
        return wide_select(wide_equal(a, wide_splat(0)), c, b);
    case MIEN_OP_OR_ELSE:
        return wide_select(wide_equal(a, wide_splat(MIEN_NO_ANSWER)), b, a);
    default:
        MIEN_ASSERT(0); /* A function in the table of operations has no case here. */
        return a;
    }
}

WIDE void operate_lanes(float *out, uint32_t opcode, const float *const *inputs, uint32_t count)
{
    uint32_t arity = mien_arity(opcode);
    const float *a = inputs[0];
    const float *b = arity > 1 ? inputs[1] : a;
    const float *c = arity > 2 ? inputs[2] : a;
    /* These have no vector form. They stay out of the vector loop, which a call would slow. */
    if (opcode == MIEN_OP_SQRT || opcode == MIEN_OP_POW) {
        for (uint32_t i = 0; i < count; i++) {
            out[i] = opcode == MIEN_OP_SQRT ? mien_square_root(a[i]) : mien_power(a[i], b[i]);
        }
        return;
    }
    EACH_LANE (at) {
        wide result = operate_on(opcode, wide_load(a + at), wide_load(b + at), wide_load(c + at));
        wide_store(out + at, result);
    }
}

/* ---- Curves --------------------------------------------------------------------------------- */

/* A curve's tail stops falling at 2^-30, so that products of tails are not denormal, and slow. */
#define TAIL 30.0f

/* The input at lane `at`, moved and scaled to where the shape is defined. */
#define CURVE_X wide_mul(wide_sub(wide_load(in + at), origin), scale)

WIDE wide step_shape(wide x)
{
    return wide_truth(wide_less_equal(wide_splat(0), x));
}

WIDE wide square_shape(wide x)
{
    wide unit = wide_unit(x);
    return wide_mul(unit, unit);
}

WIDE wide power_shape(wide x, float exponent)
{
    wide least = wide_splat(MIEN_MIN_MAGNITUDE);
    wide logarithm = wide_log2(wide_clamp(x, least, wide_splat(1)));
    wide power = wide_max(wide_mul(logarithm, wide_splat(exponent)), wide_splat(-TAIL));
    return wide_keep(wide_less(least, x), wide_exp2(power));
}

/* A logistic is 1 / (1 + 2^e) and a bell is 2^e. This gives e. */
WIDE wide exponent_at(wide x, int is_bell)
{
    wide power = is_bell ? wide_negate(wide_mul(x, x)) : wide_min(x, wide_splat(TAIL));
    return wide_max(power, wide_splat(-TAIL));
}

/* A logistic or a bell is a long chain of dependent operations, on which older processors stall.
 * Short loops that work out 2^e beforehand let them overlap the lanes. Processors with AVX-512 look
 * far enough ahead to need no such help. */
#define RAISES_FIRST (MIEN_SHORTCUTS && WIDTH > 1 && WIDTH < 16)

WIDE void raise_lanes(float *out, const float *in, const mien_curve *curve, uint32_t count)
{
    wide origin = wide_splat(curve->origin);
    wide scale = wide_splat(curve->scale);
    int is_bell = curve->shape == MIEN_BELL;
    EACH_LANE (at) {
        wide_store(out + at, exponent_at(CURVE_X, is_bell));
    }
    EACH_LANE (at) {
        wide_store(out + at, wide_exp2(wide_load(out + at)));
    }
}

#define RAISED(is_bell)                                                                            \
    (RAISES_FIRST ? wide_load(raised.lanes + at) : wide_exp2(exponent_at(CURVE_X, is_bell)))

/* Each segment replaces the result in the lanes that have reached it. */
WIDE wide polyline_shape(wide x, mien_table table, mien_span points)
{
    const mien_point *from = (const mien_point *)mien_table_at(table, points.first);
    wide y = wide_splat(from->y);
    for (uint32_t i = 1; i < points.count; i++) {
        const mien_point *to = (const mien_point *)mien_table_at(table, points.first + i);
        wide along = wide_div(wide_sub(x, wide_splat(from->x)), wide_splat(to->x - from->x));
        wide line = wide_horner(wide_splat(to->y - from->y), wide_unit(along), from->y);
        y = wide_select(wide_less_equal(wide_splat(from->x), x), line, y);
        from = to;
    }
    return wide_select(wide_less_equal(wide_splat(from->x), x), wide_splat(from->y), y);
}

/* Each shape has a loop of its own, so that the shape is not tested again for every vector. A build
 * for small code has one loop around them all. */
#if !MIEN_SHORTCUTS
#define LOOP_FOR_ALL_SHAPES EACH_LANE (at)
#define LOOP_FOR_ONE_SHAPE
#else
#define LOOP_FOR_ALL_SHAPES
#define LOOP_FOR_ONE_SHAPE EACH_LANE (at)
#endif

#define SHAPE_LANES(shape_at)                                                                      \
    LOOP_FOR_ONE_SHAPE                                                                             \
    {                                                                                              \
        wide y = shape_at;                                                                         \
        y = is_full_range ? y : wide_add(wide_mul(y, rise), low);                                  \
        wide_store(out + at, wide_mul(wide_load(factor + at), y));                                 \
    }

WIDE void curve_lanes(float *out, const float *factor, const float *in, mien_table points,
                      const mien_curve *curve, uint32_t count)
{
    wide origin = wide_splat(curve->origin);
    wide scale = wide_splat(curve->scale);
    wide low = wide_splat(curve->low);
    wide rise = wide_splat(curve->high - curve->low);
    int is_full_range = MIEN_SHORTCUTS && curve->low == 0 && curve->high == 1;
    float exponent = curve->exponent;
    mien_row raised;
    if (RAISES_FIRST && (curve->shape == MIEN_LOGISTIC || curve->shape == MIEN_BELL)) {
        raise_lanes(raised.lanes, in, curve, count);
    }
    LOOP_FOR_ALL_SHAPES
    {
        if (curve->shape == MIEN_LINEAR) {
            SHAPE_LANES(wide_unit(CURVE_X))
        } else if (curve->shape == MIEN_LOGISTIC) {
            SHAPE_LANES(wide_div(wide_splat(1), wide_add(wide_splat(1), RAISED(0))))
        } else if (curve->shape == MIEN_BELL) {
            SHAPE_LANES(RAISED(1))
        } else if (curve->shape == MIEN_POWER && exponent == 2) {
            SHAPE_LANES(square_shape(CURVE_X))
        } else if (curve->shape == MIEN_POWER) {
            SHAPE_LANES(power_shape(CURVE_X, exponent))
        } else if (curve->shape == MIEN_STEP) {
            SHAPE_LANES(step_shape(CURVE_X))
        } else {
            SHAPE_LANES(polyline_shape(CURVE_X, points, curve->points))
        }
    }
}

WIDE void rank_lanes(float *score, const float *product, const float *allowed, float weight,
                     uint32_t option, mien_ranking *ranking, uint32_t count)
{
    wide number = wide_splat((float)option);
    EACH_LANE (at) {
        wide value = wide_mul(wide_load(product + at), wide_splat(weight));
        value = wide_keep(wide_less_equal(wide_splat(MIEN_MIN_MAGNITUDE), value), value);
        wide_mask ruled_out = wide_equal(wide_load(allowed + at), wide_splat(0));
        value = wide_select(ruled_out, wide_splat(MIEN_RULED_OUT), value);
        wide_store(score + at, value);

        /* Options are ranked in rising order, so a maximum keeps the latest one to take the lead.
         */
        wide best = wide_load(ranking->score.lanes + at);
        wide leader = wide_keep(wide_less(best, value), number);
        wide_store(ranking->option.lanes + at,
                   wide_max(leader, wide_load(ranking->option.lanes + at)));
        wide_store(ranking->score.lanes + at, wide_max(value, best));
    }
}

/* ---- Traits --------------------------------------------------------------------------------- */

/* Kahan's summation: a plain sum of thousands of terms would be wrong in the fourth decimal. */
WIDE void accumulate_lanes(float *sum, float *carry, const float *in, float weight, uint32_t count)
{
    EACH_LANE (at) {
        wide before = wide_load(sum + at);
        wide term = wide_mul(wide_load(in + at), wide_splat(weight));
        term = wide_sub(term, wide_load(carry + at));
        wide after = wide_add(before, term);
        wide_store(carry + at, wide_sub(wide_sub(after, before), term));
        wide_store(sum + at, after);
    }
}

WIDE void strengthen_lanes(float *out, const float *in, float weight, uint32_t count)
{
    EACH_LANE (at) {
        wide term = wide_mul(wide_load(in + at), wide_splat(weight));
        wide_store(out + at, wide_max(term, wide_load(out + at)));
    }
}

WIDE void tidy_lanes(float *row, uint32_t count)
{
    wide decimals = wide_splat(10000);
    wide rounder = wide_splat(ROUNDER);
    EACH_LANE (at) {
        wide value = wide_load(row + at);
        wide whole = wide_sub(wide_add(wide_mul(value, decimals), rounder), rounder);
        wide rounded = wide_div(whole, decimals);
        wide_mask near = wide_less(wide_abs(wide_sub(value, rounded)), wide_splat(5e-7f));
        wide_store(row + at, wide_select(near, rounded, value));
    }
}

WIDE void bound_lanes(float *out, const float *in, float min, float max, uint32_t count)
{
    EACH_LANE (at) {
        wide_store(out + at, wide_clamp(wide_load(in + at), wide_splat(min), wide_splat(max)));
    }
}

/* How much of the `gap` to its goal a leaf covers in `elapsed` seconds. */
WIDE wide drift_travel(uint32_t motion, wide gap, wide pace, wide elapsed)
{
    if (motion == MIEN_HALF_LIFE) {
        wide half_life = wide_clamp(pace, wide_splat(1e-9f), wide_splat(MIEN_MAX_MAGNITUDE));
        wide halvings = wide_min(wide_div(elapsed, half_life), wide_splat(60));
        return wide_mul(gap, wide_negate(wide_exp2_minus_one(wide_negate(halvings))));
    }
    wide reach = wide_mul(wide_abs(pace), elapsed);
    return wide_clamp(gap, wide_negate(reach), reach);
}

WIDE void drift_lanes(const mien_drift_rows *rows, uint32_t motion, float min, float max,
                      uint32_t count)
{
    wide zero = wide_splat(0);
    wide lowest = wide_splat(min);
    wide highest = wide_splat(max);
    EACH_LANE (at) {
        wide value = wide_load(rows->value + at);
        wide residue = wide_load(rows->residue + at);
        wide pace = wide_load(rows->pace + at);
        wide elapsed = wide_load(rows->elapsed + at);
        wide goal = motion == MIEN_RATE ? wide_select(wide_less(pace, zero), lowest, highest)
                                        : wide_clamp(wide_load(rows->rest + at), lowest, highest);
        wide gap = wide_sub(wide_sub(goal, value), residue);
        wide travel = drift_travel(motion, gap, pace, elapsed);

        /* Knuth's two-sum: `lost` is exactly what rounding took from `sum`. */
        wide change = wide_add(residue, travel);
        wide sum = wide_add(value, change);
        wide taken = wide_sub(sum, value);
        wide lost = wide_add(wide_sub(value, wide_sub(sum, taken)), wide_sub(change, taken));
        sum = wide_clamp(wide_sanitize(sum), lowest, highest);

        /* A value very near its goal snaps to it. If no time has passed, no bit may change. */
        wide_mask arrived = wide_less(wide_abs(wide_sub(gap, travel)), wide_splat(1e-7f));
        wide_mask moving = wide_less(zero, elapsed);
        sum = wide_select(arrived, goal, sum);
        lost = wide_select(arrived, zero, wide_sanitize(lost));
        wide_store(rows->new_value + at, wide_select(moving, sum, value));
        wide_store(rows->new_residue + at, wide_select(moving, lost, residue));
    }
}

/* A constant table of pointers would need relocating, and so be writable, in a shared library. */
MIEN_OUT_OF_LINE static void list_kernels(mien_kernels *kernels)
{
    kernels->fill = fill_lanes;
    kernels->operate = operate_lanes;
    kernels->curve = curve_lanes;
    kernels->accumulate = accumulate_lanes;
    kernels->strengthen = strengthen_lanes;
    kernels->tidy = tidy_lanes;
    kernels->bound = bound_lanes;
    kernels->drift = drift_lanes;
    kernels->rank = rank_lanes;
}
