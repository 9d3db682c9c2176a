/* Working out traits and expressions for a whole group at once. */
#ifndef MIEN_VM_H
#define MIEN_VM_H

#include "group.h"

/* The row lasts until the group is bound again. Each trait is worked out once a binding. */
const float *mien_trait_row(mien_world *world, mien_group *group, uint32_t trait);

/* The row lasts until the next program runs or the next trait is worked out. */
const float *mien_run(mien_world *world, mien_group *group, uint32_t program);

/* Where one drifting leaf has got to by now. The outputs may be the stored rows, and `residue`
 * may be null. */
void mien_drift_row(mien_world *world, const mien_group *group, const mien_drift *drift,
                    float *value, float *residue);

#endif
