/* JavaScript cannot make a C function pointer, so these make one of each of the module's imports.
 */
#include "mien.h"

int32_t host_sight_test(void *user, const float *from, const float *to);
float host_fact_source(void *user, mien_id fact, mien_entity who, mien_entity whom);
mien_entity host_candidate_source(void *user, mien_id behaviour, mien_entity who, uint32_t index);

MIEN_API mien_sight_test host_sight_pointer(void);
MIEN_API mien_fact_source host_fact_pointer(void);
MIEN_API mien_candidate_source host_candidate_pointer(void);

mien_sight_test host_sight_pointer(void)
{
    return host_sight_test;
}

mien_fact_source host_fact_pointer(void)
{
    return host_fact_source;
}

mien_candidate_source host_candidate_pointer(void)
{
    return host_candidate_source;
}
