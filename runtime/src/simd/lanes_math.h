/* Elementary functions on a `wide` value. Included by lanes_loops.h. */

/* 1.5 * 2^23. Adding it to a small float rounds that float, and leaves the integer in the low bits.
 */
#define ROUNDER 12582912.0f

WIDE wide wide_clamp(wide value, wide min, wide max)
{
    return wide_min(wide_max(value, min), max);
}

/* Clamps to 0..1. */
WIDE wide wide_unit(wide value)
{
    return wide_clamp(value, wide_splat(0), wide_splat(1));
}

WIDE wide wide_truth(wide_mask mask)
{
    return wide_keep(mask, wide_splat(1));
}

WIDE wide wide_negate(wide value)
{
    return wide_sub(wide_splat(0), value);
}

/* Replaces infinities, NaN and numbers that are nearly denormal with zero. */
WIDE wide wide_sanitize(wide value)
{
    wide size = wide_abs(value);
    wide finite = wide_keep(wide_less_equal(size, wide_splat(FLT_MAX)), value);
    return wide_keep(wide_less_equal(wide_splat(MIEN_MIN_MAGNITUDE), size), finite);
}

/* Adding 2^23 to a smaller number rounds it. A larger float is already whole. */
WIDE wide wide_floor(wide value)
{
    wide limit = wide_splat(8388608.0f);
    wide shift = wide_select(wide_less(value, wide_splat(0)), wide_negate(limit), limit);
    wide rounded = wide_sub(wide_add(value, shift), shift);
    rounded = wide_sub(rounded, wide_truth(wide_less(value, rounded)));
    return wide_select(wide_less(wide_abs(value), limit), rounded, value);
}

/* The result has the divisor's sign and a smaller size, even where rounding would break that. */
WIDE wide wide_modulo(wide value, wide divisor)
{
    wide zero = wide_splat(0);
    wide size = wide_abs(divisor);
    wide sign = wide_select(wide_less(divisor, zero), wide_splat(-1), wide_splat(1));
    wide whole = wide_floor(wide_div(value, divisor));
    wide rest = wide_mul(wide_sanitize(wide_sub(value, wide_mul(divisor, whole))), sign);
    rest = wide_max(wide_add(rest, wide_keep(wide_less(rest, zero), size)), zero);
    return wide_sanitize(wide_mul(wide_keep(wide_less(rest, size), rest), sign));
}

/* One step of Horner's rule for evaluating a polynomial. */
WIDE wide wide_horner(wide sum, wide x, float coefficient)
{
    return wide_add(wide_mul(sum, x), wide_splat(coefficient));
}

/* Splits 2^x, for |x| <= 100, into a power of two and a fraction: 2^x = *whole * (1 + result).
 * The polynomial interpolates (2^f - 1) / f at Chebyshev nodes; its relative error is 5e-7. */
WIDE wide wide_exp2_parts(wide x, wide *whole)
{
    wide bias = wide_splat(ROUNDER + 127);
    wide biased = wide_add(x, bias);
    wide fraction = wide_sub(x, wide_sub(biased, bias));
    wide sum = wide_horner(wide_splat(0.00133813025f), fraction, 0.00966636852f);
    sum = wide_horner(sum, fraction, 0.0555038101f);
    sum = wide_horner(sum, fraction, 0.24022349f);
    sum = wide_horner(sum, fraction, 0.693147181f);
    *whole = wide_shift_to_exponent(biased);
    return wide_mul(sum, fraction);
}

WIDE wide wide_exp2(wide x)
{
    wide whole;
    wide part = wide_exp2_parts(x, &whole);
    return wide_mul(whole, wide_add(part, wide_splat(1)));
}

/* 2^x - 1, accurate even when x is tiny. */
WIDE wide wide_exp2_minus_one(wide x)
{
    wide whole;
    wide part = wide_exp2_parts(x, &whole);
    return wide_add(wide_mul(whole, part), wide_sub(whole, wide_splat(1)));
}

/* For x from 1e-30 to 1. It scales x to within a factor of sqrt(2) of 1, where the series for
 * artanh converges quickly. */
WIDE wide wide_log2(wide x)
{
    wide one = wide_splat(1);
    wide exponent =
        wide_sub(wide_exponent_field(wide_mul(x, wide_splat(1.41421356f))), wide_splat(127));
    wide inverse = wide_shift_to_exponent(wide_sub(wide_splat(ROUNDER + 127), exponent));
    wide near_one = wide_mul(x, inverse);
    wide ratio = wide_div(wide_sub(near_one, one), wide_add(near_one, one));
    wide square = wide_mul(ratio, ratio);
    wide sum = wide_horner(wide_splat(0.412198583f), square, 0.577078016f);
    sum = wide_horner(sum, square, 0.961796694f);
    sum = wide_horner(sum, square, 2.88539008f);
    return wide_add(exponent, wide_mul(sum, ratio));
}
