/* Interval arithmetic for the operations of the bytecode. The bounds are floats, and round as the
 * runtime's values do. */
#ifndef COMPILER_LOWER_INTERVAL_H
#define COMPILER_LOWER_INTERVAL_H

#include "compiler/model/traits.h"

#include <float.h>

/* The values from `least` to `most`. A side with no bound is at FLT_MAX. */
typedef struct Interval {
    float least;
    float most;
    bool skips_zero; /* 0 is left out, even if it lies between them */
} Interval;

Interval interval_between(double least, double most);

static inline bool interval_has_zero(Interval interval)
{
    return interval.least <= 0 && interval.most >= 0 && !interval.skips_zero;
}

/* The least interval that holds both. */
Interval interval_union(Interval a, Interval b);

/* What both hold. If that is nothing, `least` is above `most`. */
Interval interval_overlap(Interval a, Interval b);

Interval interval_of_curve(const Curve *curve, Interval input);

/* Of a step's result, given those of the values that it pops. For a load or an aggregate, the
 * caller can do better. */
Interval interval_of_step(const Step *step, Interval a, Interval b, Interval c);

/* The values x for which `x comparison y` holds for some y in `other`. */
Interval interval_satisfying(mien_opcode comparison, Interval other);

/* The comparison that holds when this one does not. */
mien_opcode comparison_negated(mien_opcode comparison);

/* The one that says the same with its sides swapped. */
mien_opcode comparison_mirrored(mien_opcode comparison);

#endif
