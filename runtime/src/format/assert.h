/* Checks the runtime's own invariants in debug builds. Whatever a caller, a blob or a save can get
 * wrong is reported as an error instead, in every build. */
#ifndef MIEN_ASSERT_H
#define MIEN_ASSERT_H

/* A trap needs no C library, and leaves a debugger or a sanitizer on the line that failed. */
#if defined(__GNUC__) || defined(__clang__)
#define MIEN_TRAP() __builtin_trap()
#elif defined(_MSC_VER)
#define MIEN_TRAP() __debugbreak()
#else
#define MIEN_TRAP() ((void)(*(volatile int *)0 = 0))
#endif

/* Without MIEN_DEBUG the condition is compiled but never evaluated. So it cannot go stale, and a
 * variable that only it reads does not count as unused. */
#ifdef MIEN_DEBUG
#define MIEN_ASSERT(condition) ((condition) ? (void)0 : MIEN_TRAP())
#else
#define MIEN_ASSERT(condition) ((void)(0 && (condition)))
#endif

#endif
