/* Parses and type-checks an expression into straight-line code. */
#ifndef COMPILER_EXPR_EXPRESSION_H
#define COMPILER_EXPR_EXPRESSION_H

#include "compiler/model/traits.h"

typedef struct Builder Builder;

/* Where a value is wanted, a condition will do: it counts as 1 or 0. */
typedef enum Wanted { WANT_VALUE, WANT_NUMBER, WANT_CONDITION } Wanted;

/* What an expression may speak of. */
typedef struct Context {
    const Model *scope; /* whose traits need no prefix; may be null */
    bool has_target;
    Wanted wanted;
    bool lacks_self;
    bool has_event;
    bool is_for_tie;      /* a tie's trait with no subject is the one from self to target */
    mien_collection item; /* what `it` is one of */
    /* In a scenario; either may be null. */
    GHashTable *cast; /* an id table of further names for entities */
    GHashTable
        *inputs; /* an id table from a name, such as "fights.count", to its number plus one */
} Context;

/* What the expressions of a model's traits may speak of. `model` may be null. */
Context context_in(const Model *model, Wanted wanted);

/* Null if `attribute` is null or has an error. */
const Expression *expression_compile(Builder *builder, const Attribute *attribute, Context context);

/* Reads an attribute that only names someone. False after an error. */
bool subject_compile(Builder *builder, const Attribute *attribute, Context context, Who *who);

/* Makes an expression of some steps, which are copied. */
const Expression *expression_of(Builder *builder, const Attribute *attribute, const Step *steps,
                                uint32_t count);

/* How each function is called, such as "abs(x)". Null past the last. */
const char *function_usage(size_t index);

#endif
