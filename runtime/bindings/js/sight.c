/* JavaScript cannot make a C function pointer, so this makes one of the module's only import. */
#include "mien.h"

int32_t host_sight_test(void *user, const float *from, const float *to);

MIEN_API mien_sight_test host_sight_pointer(void);

mien_sight_test host_sight_pointer(void)
{
    return host_sight_test;
}
