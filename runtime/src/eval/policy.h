/* Policies: small neural networks whose outputs serve as scores. */
#ifndef MIEN_POLICY_H
#define MIEN_POLICY_H

#include "worker.h"

/* Fills the worker's `features` with a row for each of the policy's inputs, scaled to 0..1. */
void mien_read_features(const mien_frame *frame, const mien_policy *policy);

/* Carries out MIEN_OP_POLICY. */
void mien_run_policy(const mien_frame *frame, const mien_instruction *step, float *out);

#endif
