/* Scalar arithmetic, hashing and random numbers, with no libm and no state. */
#ifndef MIEN_MATHS_H
#define MIEN_MATHS_H

#include "common.h"
#include "records.h"

#include <float.h>
#include <stdint.h>
#include <string.h>

#ifdef __FAST_MATH__
#error "Mien's results depend on exact IEEE arithmetic: build it without -ffast-math"
#endif

static inline int mien_is_finite(float value)
{
    return value >= -FLT_MAX && value <= FLT_MAX;
}

/* Only rounding to nearest takes both sums away from zero. Asking the processor would need libm, or
 * code for each kind. */
static inline int mien_rounds_to_nearest(void)
{
    const volatile float most_of_a_step = 0.75f * FLT_EPSILON;
    return 1 + most_of_a_step > 1 && -1 - most_of_a_step < -1;
}

/* NaN is within no range. */
MIEN_COMMON int mien_within(float value, float min, float max)
{
    return value >= min && value <= max;
}

static inline float mien_finite_or_zero(float value)
{
    return mien_is_finite(value) ? value : 0;
}

/* The builtin is one instruction, and needs no libm. */
static inline double mien_abs(double value)
{
#ifdef __GNUC__
    return __builtin_fabs(value);
#else
    return value > 0 ? value : 0 - value;
#endif
}

/* NaN gives `min`. */
MIEN_COMMON double mien_clamp(double value, double min, double max)
{
    if (value > max) {
        return max;
    }
    return value >= min ? value : min;
}

/* To 0..1. */
MIEN_COMMON double mien_clamp_unit(double value)
{
    return mien_clamp(value, 0, 1);
}

MIEN_COMMON float mien_clamp_float(float value, float min, float max)
{
    if (value > max) {
        return max;
    }
    return value >= min ? value : min;
}

/* Rounds to a float that is never denormal. The value must be within the range of floats. */
MIEN_COMMON float mien_narrow(double value)
{
    return mien_abs(value) < MIEN_MIN_MAGNITUDE ? 0 : (float)value;
}

/* The same for any value. One that is too large for a float, or is NaN, gives zero. */
MIEN_COMMON float mien_narrow_or_zero(double value)
{
    return mien_abs(value) <= FLT_MAX ? mien_narrow(value) : 0;
}

static inline float mien_float_from_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t mien_float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The number that a float stands for: 0.1f gives 0.1, not 0.100000001, so that eight of them make
 * 0.8. A float that is not the nearest to some four-decimal number is left as it is. */
double mien_widen(float value);

/* For x of at least 0, to about twelve digits. Below MIEN_MIN_MAGNITUDE it gives 0. */
double mien_sqrt(double x);

/* 2^-x, to about seven digits. A negative x counts as 0. */
double mien_halved(double x);

/* The natural logarithm of x, which is not negative, to about seven digits. */
float mien_log(float x);

/* For an angle from 0 to 180, to about seven digits. */
double mien_cos_degrees(double angle);

/* XXH64 with seed 0. `size` is a multiple of 8. */
uint64_t mien_checksum(const uint8_t *bytes, uint64_t size);

/* Folds `value` into the key of a random number. A draw is a function of its key alone. */
uint64_t mien_mix(uint64_t key, uint64_t value);

/* A random number in [0, 1). */
double mien_uniform(uint64_t key);

/* A random number with mean 0 and standard deviation 1, from -6 to 6. */
double mien_normal(uint64_t key);

#endif
