/* Holds the C compiler to IEEE arithmetic as it is written, so that every build gives the same
 * bits. The amalgamation starts with this file, and so needs no flags. */
#ifndef MIEN_EXACT_H
#define MIEN_EXACT_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) ||              \
    defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) ||                                \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Mien needs exact arithmetic: build it without -ffast-math, any part of it, or /fp:fast"
#endif

/* 16 speaks only of half-precision floats. */
#if (defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16) ||                 \
    (defined(__i386__) && !defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "Mien needs exact arithmetic, which x87 lacks: use -msse2 -mfpmath=sse, or /arch:SSE2"
#endif

/* A fused multiply-add rounds once where the source rounds twice. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif

#endif
