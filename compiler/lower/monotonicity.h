/* Works out, from its form alone, whether an expression rises or falls with each thing it reads. */
#ifndef COMPILER_LOWER_MONOTONICITY_H
#define COMPILER_LOWER_MONOTONICITY_H

#include "compiler/model/traits.h"

/* A direction of change, or the sign of a value. These are bits: both mean it could be either. */
typedef enum Way { WAY_NONE = 0, WAY_UP = 1, WAY_DOWN = 2, WAY_EITHER = 3 } Way;

/* Multiplies two signs. */
Way way_times(Way a, Way b);

/* The signs that the expression's value can have. The traits must have been flattened. */
Way expression_sign(const Expression *expression);

/* For each step, the way that it must move for the result to go up. Free it with g_free. */
Way *expression_monotonicity(const Expression *expression);

#endif
