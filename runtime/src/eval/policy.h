/* Learned scores: a small network for each policy. */
#ifndef MIEN_POLICY_H
#define MIEN_POLICY_H

#include "worker.h"

/* Fills the worker's `features`, a row for each input, each from 0 to 1. */
void mien_read_features(mien_worker *worker, const mien_frame *frame, const mien_policy *policy);

/* Carries out MIEN_OP_POLICY. */
void mien_consult(mien_worker *worker, const mien_frame *frame, const mien_instruction *step,
                  float *out);

#endif
