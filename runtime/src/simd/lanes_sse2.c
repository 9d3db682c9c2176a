/* The lane loops on SSE2, which every x86-64 processor has. */
#include "format/maths.h"
#include "lanes.h"

#if defined(MIEN_X86) && !defined(MIEN_ONLY_SCALAR) && !defined(MIEN_ONLY_AVX2)

#include <emmintrin.h>

#define PER_SET(name) name##_sse2
#define WIDTH 4
#define WIDE_TARGET
#include "lanes_begin.h"

typedef __m128 wide;
typedef __m128 wide_mask;

WIDE wide wide_load(const float *from)
{
    return _mm_loadu_ps(from);
}

WIDE void wide_store(float *to, wide value)
{
    _mm_storeu_ps(to, value);
}

WIDE wide wide_splat(float value)
{
    return _mm_set1_ps(value);
}

WIDE wide wide_add(wide a, wide b)
{
    return _mm_add_ps(a, b);
}

WIDE wide wide_sub(wide a, wide b)
{
    return _mm_sub_ps(a, b);
}

WIDE wide wide_mul(wide a, wide b)
{
    return _mm_mul_ps(a, b);
}

WIDE wide wide_div(wide a, wide b)
{
    return _mm_div_ps(a, b);
}

WIDE wide wide_min(wide a, wide b)
{
    return _mm_min_ps(a, b);
}

WIDE wide wide_max(wide a, wide b)
{
    return _mm_max_ps(a, b);
}

WIDE wide wide_abs(wide a)
{
    return _mm_andnot_ps(_mm_set1_ps(-0.0f), a);
}

WIDE wide_mask wide_less(wide a, wide b)
{
    return _mm_cmplt_ps(a, b);
}

WIDE wide_mask wide_less_equal(wide a, wide b)
{
    return _mm_cmple_ps(a, b);
}

WIDE wide_mask wide_equal(wide a, wide b)
{
    return _mm_cmpeq_ps(a, b);
}

WIDE wide wide_keep(wide_mask mask, wide a)
{
    return _mm_and_ps(mask, a);
}

WIDE wide wide_select(wide_mask mask, wide a, wide b)
{
    return _mm_or_ps(_mm_and_ps(mask, a), _mm_andnot_ps(mask, b));
}

WIDE wide wide_shift_to_exponent(wide a)
{
    return _mm_castsi128_ps(_mm_slli_epi32(_mm_castps_si128(a), 23));
}

WIDE wide wide_exponent_field(wide a)
{
    return _mm_cvtepi32_ps(_mm_srli_epi32(_mm_castps_si128(a), 23));
}

#include "lanes_loops.h"

int mien_kernels_sse2(mien_kernels *kernels)
{
    list_kernels(kernels);
    return 1;
}

#include "lanes_end.h"

#else

int mien_kernels_sse2(mien_kernels *kernels)
{
    (void)kernels;
    return 0;
}

#endif
