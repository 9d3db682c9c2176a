/* Range analysis: works out which values an expression can have, from the ranges of the traits that
 * it reads. A range may be wider than the truth. It is never narrower, unless a step overflows or
 * underflows a float, which the runtime turns into 0. */
#ifndef COMPILER_LOWER_RANGES_H
#define COMPILER_LOWER_RANGES_H

#include "compiler/lower/interval.h"

/* Holds the ranges of the formulas met so far, and what is being assumed. The project must be free
 * of errors, with its traits flattened. */
typedef struct Ranges Ranges;

Ranges *ranges_new(void);
void ranges_free(Ranges *ranges);

/* Until ranges_forget, takes it that `condition` holds. So after `x above 0`, x is never 0. */
void ranges_assume(Ranges *ranges, const Expression *condition);
void ranges_forget(Ranges *ranges);

/* A condition's is within 0..1, so it can hold only if `most` is above 0. */
Interval expression_range(Ranges *ranges, const Expression *expression);

Interval amount_range(Ranges *ranges, Amount amount);

/* Of the factor that a requirement or a consideration gives to a score. */
Interval criterion_range(Ranges *ranges, const Criterion *criterion);

/* The expression that may divide by zero when this one is worked out: itself, or a formula that it
 * reads. Null if there is none. */
const Expression *find_zero_divisor(Ranges *ranges, const Expression *expression);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ranges, ranges_free)

#endif
