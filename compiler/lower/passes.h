/* The passes that turn a checked project into the forms that the runtime wants. driver.c has their
 * order. */
#ifndef COMPILER_LOWER_PASSES_H
#define COMPILER_LOWER_PASSES_H

#include "compiler/model/builder.h"
#include "runtime/src/tools.h"

/* order.c: numbers the taken traits, fills in `ordered`, and reports cycles and chains that are too
 * deep. False if there are too many traits. */
bool order_traits(Builder *builder);

/* flatten.c: gives linked and strongest traits their terms and ranges. False if there are too many
 * terms. */
bool flatten_traits(Builder *builder);

/* parts.c: lists what each trait's value is made of. */
void split_into_parts(Builder *builder);

/* mixed_drift.c: warns of links that tie a stable leaf to a drifting one. */
void check_mixed_drift(Builder *builder);

/* number.c: sorts all the other definitions, and gives each its index in the blob. */
void number_definitions(Builder *builder);

/* drift.c: for each trait by index, whether setting it can change how something drifts. */
const bool *find_drift_inputs(Builder *builder);

/* The leaves that a character's own sets change, packed as in the blob. */
typedef struct PackedLeaves {
    const uint16_t *words;
    uint32_t count;
} PackedLeaves;

/* solve.c: gives those for each character by index, and reports sets that cannot hold. `traits`
 * are the records that will be in the blob, which has `blob_bytes` so far. */
const PackedLeaves *solve_characters(Builder *builder, mien_trait_arrays traits,
                                     uint64_t blob_bytes);

#endif
