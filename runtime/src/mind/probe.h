/* For a playtest, whose blob also holds its scenarios' expressions and effects. */
#ifndef MIEN_PROBE_H
#define MIEN_PROBE_H

#include "format/mind_records.h"
#include "mien.h"

/* Works out an expression now. Either entity may be null or gone, and is then nobody. `inputs` are
 * what MIEN_OP_INPUT reads. */
float mien_probe(mien_world *world, uint32_t program, mien_entity self, mien_entity target,
                 const float *inputs, uint32_t input_count);

/* Applies a list of effects now, as a rule of `self` would. Errors: MIEN_OUTBOX_FULL. */
mien_status mien_cue(mien_world *world, mien_span effects, mien_entity self);

#endif
