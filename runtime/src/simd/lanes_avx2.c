/* The lane loops on AVX2. Only these functions use it, so the library runs on any x86-64. */
#include "format/maths.h"
#include "lanes.h"

#ifdef MIEN_HAS_AVX2

#include "processor.h"

#include <immintrin.h>

#define PER_SET(name) name##_avx2
#define WIDTH 8
#define WIDE_TARGET __attribute__((target("avx2")))
#include "lanes_begin.h"

typedef __m256 wide;
typedef __m256 wide_mask;

WIDE wide wide_load(const float *from)
{
    return _mm256_loadu_ps(from);
}

WIDE void wide_store(float *to, wide value)
{
    _mm256_storeu_ps(to, value);
}

WIDE wide wide_splat(float value)
{
    return _mm256_set1_ps(value);
}

WIDE wide wide_add(wide a, wide b)
{
    return _mm256_add_ps(a, b);
}

WIDE wide wide_sub(wide a, wide b)
{
    return _mm256_sub_ps(a, b);
}

WIDE wide wide_mul(wide a, wide b)
{
    return _mm256_mul_ps(a, b);
}

WIDE wide wide_div(wide a, wide b)
{
    return _mm256_div_ps(a, b);
}

WIDE wide wide_min(wide a, wide b)
{
    return _mm256_min_ps(a, b);
}

WIDE wide wide_max(wide a, wide b)
{
    return _mm256_max_ps(a, b);
}

WIDE wide wide_abs(wide a)
{
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), a);
}

WIDE wide_mask wide_less(wide a, wide b)
{
    return _mm256_cmp_ps(a, b, _CMP_LT_OQ);
}

WIDE wide_mask wide_less_equal(wide a, wide b)
{
    return _mm256_cmp_ps(a, b, _CMP_LE_OQ);
}

WIDE wide_mask wide_equal(wide a, wide b)
{
    return _mm256_cmp_ps(a, b, _CMP_EQ_OQ);
}

WIDE wide wide_keep(wide_mask mask, wide a)
{
    return _mm256_and_ps(mask, a);
}

WIDE wide wide_select(wide_mask mask, wide a, wide b)
{
    return _mm256_blendv_ps(b, a, mask);
}

WIDE wide wide_shift_to_exponent(wide a)
{
    return _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_castps_si256(a), 23));
}

WIDE wide wide_exponent_field(wide a)
{
    return _mm256_cvtepi32_ps(_mm256_srli_epi32(_mm256_castps_si256(a), 23));
}

#include "lanes_loops.h"

int mien_kernels_avx2(mien_kernels *kernels)
{
    if (!mien_has_avx2()) {
        return 0;
    }
    list_kernels(kernels);
    return 1;
}

#include "lanes_end.h"

#else

int mien_kernels_avx2(mien_kernels *kernels)
{
    (void)kernels;
    return 0;
}

#endif
