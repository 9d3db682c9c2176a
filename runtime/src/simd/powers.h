/* sqrt and pow for expressions. They work on one lane at a time, in double precision and with
 * exactly rounded operations only, so every instruction set and platform gives the same bits.
 * As with division by zero, a result that is undefined, too large or too small is 0. */
#ifndef MIEN_POWERS_H
#define MIEN_POWERS_H

#include "format/maths.h"

#define MIEN_LN_2 0.6931471805599453

MIEN_COMMON float mien_square_root(float x)
{
    return x > 0 ? (float)mien_sqrt(x) : 0;
}

/* For a positive x. With x = m * 2^e and m near 1, ln m = 2 artanh((m - 1) / (m + 1)), whose series
 * converges quickly. */
static inline double mien_precise_log2(float x)
{
    uint32_t bits = mien_float_bits(x);
    int exponent = (int)(bits >> 23) - 127;
    double mantissa = mien_float_from_bits((bits & 0x007fffff) | 0x3f800000);
    if (mantissa > 1.4142135623730951) {
        mantissa /= 2;
        exponent++;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int n = 19; n > 0; n -= 2) {
        series = series * (ratio * ratio) + 1.0 / n;
    }
    return exponent + 2 * ratio * series / MIEN_LN_2;
}

/* For x from -1000 to 1000. The nearest whole number becomes the exponent of a double, and Taylor's
 * series gives the rest. */
static inline double mien_precise_exp2(double x)
{
    int whole = (int)(x < 0 ? x - 0.5 : x + 0.5);
    double rest = (x - whole) * MIEN_LN_2;
    double series = 1;
    for (int n = 12; n > 0; n--) {
        series = 1 + series * (rest / n);
    }
    uint64_t bits = (uint64_t)(whole + 1023) << 52;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return series * scale;
}

/* By repeated squaring, so that pow(x, 2) is exactly x * x. */
static inline double mien_whole_power(double base, int32_t exponent)
{
    double result = 1;
    for (int32_t rest = exponent < 0 ? -exponent : exponent; rest > 0; rest /= 2) {
        result *= rest % 2 ? base : 1;
        base *= base;
    }
    return exponent < 0 && result != 0 ? 1 / result : result;
}

MIEN_COMMON float mien_power(float base, float exponent)
{
    /* Tiny inputs count as zero, so that the processor's denormal mode makes no difference. */
    if (mien_abs(exponent) < MIEN_MIN_MAGNITUDE) {
        return 1;
    }
    float size = (float)mien_abs(base);
    if (size < MIEN_MIN_MAGNITUDE) {
        return 0;
    }
    /* From 2^24 up, every float is an even number, and so the sign of the base is lost. */
    int is_huge = !(mien_abs(exponent) < 16777216);
    double result = 0;
    if (!is_huge && (float)(int32_t)exponent == exponent) {
        result = mien_whole_power(base, (int32_t)exponent);
    } else if (base > 0 || is_huge) {
        result = mien_precise_exp2(mien_clamp(exponent * mien_precise_log2(size), -1000, 1000));
    }
    return mien_narrow_or_zero(result);
}

#endif
