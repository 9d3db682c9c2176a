/* Working out expressions and traits for many lanes at once. */
#ifndef MIEN_VM_H
#define MIEN_VM_H

#include "worker.h"

/* vm.c. The row lasts until the next program runs or the next trait is worked out. */
const float *mien_run(mien_worker *worker, const mien_frame *frame, uint32_t program);

/* For the frame's first lane. A condition of MIEN_NONE holds. */
float mien_amount_of(mien_worker *worker, const mien_frame *frame, mien_amount amount);
int mien_holds(mien_worker *worker, const mien_frame *frame, uint32_t condition);

/* A bit for each lane in which a condition holds. */
uint64_t mien_lanes_where(mien_worker *worker, const mien_frame *frame, uint32_t condition);

/* rows.c. The trait is of the group's store. Its row lasts until the group is bound again, and is
 * worked out once a binding. */
const float *mien_trait_row(mien_worker *worker, mien_group *group, uint32_t trait);

/* Where one drifting leaf has got to by now. `residue` may be null. */
void mien_drift_row(mien_worker *worker, const mien_group *group, const mien_drift *drift,
                    float *value, float *residue);

#endif
