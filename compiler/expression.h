/* Parses and type-checks an expression into straight-line code. */
#ifndef COMPILER_EXPRESSION_H
#define COMPILER_EXPRESSION_H

#include "compiler/project.h"

/* Where a value is wanted, a condition will do: it counts as 1 or 0. */
typedef enum Wanted { WANT_VALUE, WANT_NUMBER, WANT_CONDITION } Wanted;

typedef struct Context {
    const Model *scope; /* whose traits need no prefix; may be null */
    bool has_target;
    Wanted wanted;
} Context;

/* Null if `attribute` is null or has an error. */
const Expression *expression_compile(Project *project, const Attribute *attribute, Context context);

/* Whether it is a plain number, which `*value` then receives. */
bool expression_is_constant(const Expression *expression, double *value);

/* How each function is called, such as "abs(x)". Null past the last. */
const char *function_usage(size_t index);

#endif
