/* Finds which instruction sets an x86 processor has. It uses CPUID directly, because
 * __builtin_cpu_supports keeps its answer in a global. */
#ifndef MIEN_PROCESSOR_H
#define MIEN_PROCESSOR_H

#include "lanes.h"

#ifdef MIEN_HAS_AVX2

#include <cpuid.h>

/* Whether CPUID's leaf 7 has these bits, and the operating system saves these registers. */
static inline int mien_has_features(unsigned in_ebx, unsigned in_ecx, unsigned registers)
{
    unsigned eax;
    unsigned ebx;
    unsigned ecx;
    unsigned edx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE) || !(ecx & bit_AVX)) {
        return 0;
    }
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & registers) == registers && __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) &&
           (ebx & in_ebx) == in_ebx && (ecx & in_ecx) == in_ecx;
}

static inline int mien_has_avx2(void)
{
    const unsigned xmm_and_ymm = 0x06;
    return mien_has_features(bit_AVX2, 0, xmm_and_ymm);
}

/* VBMI2 is not used, but asking for it rules out the first processors with AVX-512. They lower
 * their clock speed to run it, and so would slow the rest of the game. */
static inline int mien_has_avx512(void)
{
    const unsigned masks_and_zmm = 0xe6;
    return mien_has_features(bit_AVX512F, bit_AVX512VBMI2, masks_and_zmm);
}

#endif

#endif
