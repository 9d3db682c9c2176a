/* MIEN_COMMON takes the place of `static inline` on a small function that has many callers. GCC
 * copies such a function into each of them even when it is asked for small code, so that build
 * keeps one copy. Any other build inlines it as usual. */
#ifndef MIEN_COMMON_H
#define MIEN_COMMON_H

#if defined(__OPTIMIZE_SIZE__) && defined(__GNUC__)
#define MIEN_COMMON static __attribute__((noinline, unused))
#else
#define MIEN_COMMON static inline
#endif

#endif
