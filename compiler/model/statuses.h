/* Statuses, and how they modify traits. */
#ifndef COMPILER_MODEL_STATUSES_H
#define COMPILER_MODEL_STATUSES_H

#include "compiler/model/traits.h"

typedef struct Status {
    Named named;
    mien_scope scope;
    Amount lasts;
    uint32_t stacks;
    bool fades;
    bool has_condition;          /* `while` is given, even if it has an error */
    const Expression *condition; /* or null */
    bool is_being_read;          /* its condition is being compiled */
    GPtrArray *modifiers;
} Status;

typedef struct Modifier {
    const Node *node;
    Status *status;
    Trait *trait;
    const Expression *amount;
} Modifier;

/* Whether the runtime looks at its condition on each beat, to announce it. */
static inline bool status_is_watched(const Status *status)
{
    return status->has_condition && status->scope != MIEN_OF_TIES;
}

#endif
