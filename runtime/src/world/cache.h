/* What the runtime knows about the processor's cache. */
#ifndef MIEN_CACHE_H
#define MIEN_CACHE_H

#include "format/common.h"

enum { MIEN_CACHE_LINE = 64 };

/* Asks for memory that will be read soon. It changes no result, so a build for small code leaves it
 * out, and with it the loops that work out what to ask for. */
static inline void mien_prefetch(const void *address)
{
#if defined(__GNUC__) && MIEN_SHORTCUTS
    __builtin_prefetch(address);
    /* Without this, GCC decides that a function which only prefetches does nothing, and drops
     * it. */
    __asm__ volatile("");
#else
    (void)address;
#endif
}

#endif
