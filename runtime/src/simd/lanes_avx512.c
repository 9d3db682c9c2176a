/* The lane loops on AVX-512. Only these functions use it, so the library runs on any x86-64. */
#include "format/maths.h"
#include "lanes.h"

#ifdef MIEN_HAS_AVX512

#include "processor.h"

#include <immintrin.h>

#define PER_SET(name) name##_avx512
#define WIDTH 16
#define WIDE_TARGET __attribute__((target("avx512f")))
#include "lanes_begin.h"

typedef __m512 wide;
typedef __mmask16 wide_mask;

/* Some operations are given a mask that they do not need: without one, GCC 12 in C++ warns
 * about a variable in its own header. */
#define EVERY_LANE ((wide_mask)0xffff)

WIDE wide wide_load(const float *from)
{
    return _mm512_loadu_ps(from);
}

WIDE void wide_store(float *to, wide value)
{
    _mm512_storeu_ps(to, value);
}

WIDE wide wide_splat(float value)
{
    return _mm512_set1_ps(value);
}

WIDE wide wide_add(wide a, wide b)
{
    return _mm512_add_ps(a, b);
}

WIDE wide wide_sub(wide a, wide b)
{
    return _mm512_sub_ps(a, b);
}

WIDE wide wide_mul(wide a, wide b)
{
    return _mm512_mul_ps(a, b);
}

WIDE wide wide_div(wide a, wide b)
{
    return _mm512_div_ps(a, b);
}

WIDE wide wide_min(wide a, wide b)
{
    return _mm512_maskz_min_ps(EVERY_LANE, a, b);
}

WIDE wide wide_max(wide a, wide b)
{
    return _mm512_maskz_max_ps(EVERY_LANE, a, b);
}

WIDE wide wide_abs(wide a)
{
    return _mm512_abs_ps(a);
}

WIDE wide_mask wide_less(wide a, wide b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

WIDE wide_mask wide_less_equal(wide a, wide b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

WIDE wide_mask wide_equal(wide a, wide b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ);
}

WIDE wide wide_keep(wide_mask mask, wide a)
{
    return _mm512_maskz_mov_ps(mask, a);
}

WIDE wide wide_select(wide_mask mask, wide a, wide b)
{
    return _mm512_mask_blend_ps(mask, b, a);
}

WIDE wide wide_shift_to_exponent(wide a)
{
    return _mm512_castsi512_ps(_mm512_maskz_slli_epi32(EVERY_LANE, _mm512_castps_si512(a), 23));
}

WIDE wide wide_exponent_field(wide a)
{
    __m512i field = _mm512_maskz_srli_epi32(EVERY_LANE, _mm512_castps_si512(a), 23);
    return _mm512_maskz_cvtepi32_ps(EVERY_LANE, field);
}

#undef EVERY_LANE

#include "lanes_loops.h"

int mien_kernels_avx512(mien_kernels *kernels)
{
    mien_kernels narrower;
    if (!mien_has_avx512() || !mien_kernels_avx2(&narrower)) {
        return 0;
    }
    list_kernels(kernels);
    /* This loop also reads a policy's weights, whose rows are padded only to 8 lanes. */
    kernels->accumulate = narrower.accumulate;
    return 1;
}

#include "lanes_end.h"

#else

int mien_kernels_avx512(mien_kernels *kernels)
{
    (void)kernels;
    return 0;
}

#endif
