/* What the runtime knows about the processor's cache. */
#ifndef MIEN_CACHE_H
#define MIEN_CACHE_H

enum { MIEN_CACHE_LINE = 64 };

/* Asks for memory that will be read soon. It changes no result. */
static inline void mien_prefetch(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    /* Without this, GCC decides that a function which only prefetches does nothing, and drops
     * it. */
    __asm__ volatile("");
#else
    (void)address;
#endif
}

#endif
