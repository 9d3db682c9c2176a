/* Parses and type-checks an expression, and gives stack code with no branches. */
#ifndef COMPILER_EXPR_EXPRESSION_H
#define COMPILER_EXPR_EXPRESSION_H

#include "compiler/model/statuses.h"

typedef struct Builder Builder;
typedef struct Project Project;

/* The type that an expression must have. WANT_VALUE takes a number, or a condition as 1 or 0. */
typedef enum Wanted { WANT_VALUE, WANT_NUMBER, WANT_CONDITION } Wanted;

/* What an expression may refer to, which depends on where it is written. */
typedef struct Context {
    const Model *scope; /* the model whose traits need no prefix; may be null */
    bool has_target;
    Wanted wanted;
    bool lacks_self;
    bool has_event;
    bool is_for_tie;      /* a tie's trait with no subject is the one from self to target */
    mien_collection item; /* the collection that `it` is an item of */
    const Trait *values;  /* the leaf whose named values need no prefix; may be null */
    /* The next two are id tables, and are null outside a scenario. */
    GHashTable *cast;   /* the ids of the scenario's spawns */
    GHashTable *inputs; /* maps a name such as "fights.count" to its index plus one */
} Context;

/* Gives the context for the expressions of a model's traits. `model` may be null. */
Context context_in(const Model *model, Wanted wanted);

/* Gives null if `attribute` is null or has an error. */
const Expression *expression_compile(Builder *builder, const Attribute *attribute, Context context);

/* Reads an attribute that only names an entity. False after an error. */
bool subject_compile(Builder *builder, const Attribute *attribute, Context context, Who *who);

/* Reads an attribute that names an entity, or a tie as in `tie(self, actor)`, and checks that it
 * suits the status, which may be null. False after an error. */
bool holder_compile(Builder *builder, const Attribute *attribute, Context context,
                    const Status *status, Who *who, Who *other);

/* Gives the context for the expressions of a status of this scope. */
Context context_of_holder(mien_scope scope, Wanted wanted);

/* Compiles a status's `while` when it is first needed. Null if it has none, or has an error. */
const Expression *status_condition(Builder *builder, Status *status);

/* The leaf with named values that text such as "target.job.state" ends in, or null. */
const Trait *named_leaf_in(const Project *project, const Model *scope, const char *text);

/* Makes an expression from a copy of `steps`. */
const Expression *expression_of(Builder *builder, const Attribute *attribute, const Step *steps,
                                uint32_t count);

/* Gives how each function is called, such as "abs(x)". Null past the last one. */
const char *function_usage(size_t index);

#endif
