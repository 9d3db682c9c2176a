/* Which way an expression moves when what it reads does, as far as its form shows. */
#ifndef COMPILER_LOWER_MONOTONICITY_H
#define COMPILER_LOWER_MONOTONICITY_H

#include "compiler/model/project.h"

/* Bits. Both together mean that it could be either. */
typedef enum Way { WAY_NONE = 0, WAY_UP = 1, WAY_DOWN = 2, WAY_EITHER = 3 } Way;

/* As two signs multiply. */
Way way_times(Way a, Way b);

/* The signs that the expression's value can have. Needs the traits flattened. */
Way expression_sign(const Expression *expression);

/* For each step, the way that it must move for the result to go up. Free it with g_free. */
Way *expression_monotonicity(const Expression *expression);

#endif
