/* Marks for functions that GCC inlines at a cost in size even when it is asked for small code. They
 * stop it in that build, and leave any other free to inline. MIEN_COMMON takes the place of `static
 * inline` on a helper with several callers. MIEN_OUT_OF_LINE goes before any other definition.
 *
 * MIEN_SHORTCUTS is zero in that same build. It guards code that only saves time, and changes no
 * result. */
#ifndef MIEN_COMMON_H
#define MIEN_COMMON_H

#if defined(__OPTIMIZE_SIZE__) && defined(__GNUC__)
#define MIEN_COMMON static __attribute__((noinline, unused))
#define MIEN_OUT_OF_LINE __attribute__((noinline))
#define MIEN_SHORTCUTS 0
#else
#define MIEN_COMMON static inline
#define MIEN_OUT_OF_LINE
#define MIEN_SHORTCUTS 1
#endif

#endif
