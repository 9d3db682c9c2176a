/* The lane loops, one lane at a time. The vector builds must match this one bit for bit. */
#include "exact.h"
#include "format/maths.h"
#include "lanes.h"

#ifdef MIEN_HAS_SCALAR

#define PER_SET(name) name##_scalar
#define WIDTH 1
#define WIDE_TARGET
#include "lanes_begin.h"

typedef float wide;
typedef int wide_mask;

WIDE wide wide_load(const float *from)
{
    return *from;
}

WIDE void wide_store(float *to, wide value)
{
    *to = value;
}

WIDE wide wide_splat(float value)
{
    return value;
}

WIDE wide wide_add(wide a, wide b)
{
    return a + b;
}

WIDE wide wide_sub(wide a, wide b)
{
    return a - b;
}

WIDE wide wide_mul(wide a, wide b)
{
    return a * b;
}

WIDE wide wide_div(wide a, wide b)
{
    return a / b;
}

WIDE wide wide_min(wide a, wide b)
{
    return a < b ? a : b;
}

WIDE wide wide_max(wide a, wide b)
{
    return a > b ? a : b;
}

WIDE wide wide_abs(wide a)
{
    return mien_float_from_bits(mien_float_bits(a) & INT32_MAX);
}

WIDE wide_mask wide_less(wide a, wide b)
{
    return a < b;
}

WIDE wide_mask wide_less_equal(wide a, wide b)
{
    return a <= b;
}

WIDE wide_mask wide_equal(wide a, wide b)
{
    return a == b;
}

WIDE wide wide_keep(wide_mask mask, wide a)
{
    return mask ? a : 0;
}

WIDE wide wide_select(wide_mask mask, wide a, wide b)
{
    return mask ? a : b;
}

/* Moves the low bits of a float into its exponent field, which makes a power of two. */
WIDE wide wide_shift_to_exponent(wide a)
{
    return mien_float_from_bits(mien_float_bits(a) << 23);
}

/* The biased exponent of a positive float, as a number. */
WIDE wide wide_exponent_field(wide a)
{
    return (float)(mien_float_bits(a) >> 23);
}

#include "lanes_loops.h"

int mien_kernels_scalar(mien_kernels *kernels)
{
    list_kernels(kernels);
    return 1;
}

#include "lanes_end.h"

#else

int mien_kernels_scalar(mien_kernels *kernels)
{
    (void)kernels;
    return 0;
}

#endif
