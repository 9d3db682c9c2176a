/* Marks for a small function that has several callers. GCC copies such a function into each of them
 * even when it is asked for small code, so these keep one copy in that build. They leave any other
 * build free to inline. MIEN_COMMON takes the place of `static inline`, and MIEN_ONE_COPY goes on
 * the definition of a function that other files call. */
#ifndef MIEN_COMMON_H
#define MIEN_COMMON_H

#if defined(__OPTIMIZE_SIZE__) && defined(__GNUC__)
#define MIEN_COMMON static __attribute__((noinline, unused))
#define MIEN_ONE_COPY __attribute__((noinline))
#else
#define MIEN_COMMON static inline
#define MIEN_ONE_COPY
#endif

#endif
