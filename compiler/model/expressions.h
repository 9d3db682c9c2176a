/* Compiled expressions, and the curves and criteria that scores are made of. */
#ifndef COMPILER_MODEL_EXPRESSIONS_H
#define COMPILER_MODEL_EXPRESSIONS_H

#include "compiler/model/named.h"
#include "compiler/source/text.h"
#include "runtime/src/format/mind_records.h"

typedef struct Expression Expression;
typedef struct Trait Trait;

typedef struct Curve {
    mien_curve record;
    const mien_point *points;
} Curve;

/* An entity that an expression refers to: self, the target, or one named by id. */
typedef struct Who {
    mien_subject subject;
    const char *name; /* the id, if the subject is MIEN_FIRST_NAMED */
} Who;

static inline bool same_who(Who a, Who b)
{
    return a.subject == b.subject && (!a.name || same_id(a.name, b.name));
}

/* One instruction. Its operands are pointers until the emitter turns them into numbers. */
typedef struct Step {
    mien_opcode opcode;
    Who who;
    Who other;
    float constant;
    uint32_t number; /* the operand, if it is none of those below */
    Trait *trait;
    const Curve *curve;
    const char *word; /* an id or a tag */
    Named *role;
    Named *status;
    Named *policy;
    mien_collection over;
    const Expression *body; /* of an aggregate; or all the inputs of a policy */
    /* For `and`, `+` and `-`: where the left side starts and ends in the text, then the right. */
    const char *sides[4];
} Step;

/* Code for a stack machine, in postfix order. All the leaves of a model may share one. */
struct Expression {
    const Attribute *attribute;
    const Step *steps;
    uint32_t count;
    Trait *const *reads; /* every trait that it loads, in aggregates too */
    uint32_t read_count;
    bool draws;      /* one of its own steps is random() */
    uint32_t number; /* counts from 0, so that a pass can keep an array of its own about them */
};

/* A number that may be written as an expression, or left out. */
typedef struct Amount {
    const Expression *expression; /* or null */
    double fallback;              /* the number if there is no expression */
} Amount;

/* A requirement or a consideration. */
typedef struct Criterion {
    const Expression *expression;
    const Curve *curve; /* null for a requirement */
    const char *text;   /* what an explanation calls it */
    const Node *node;
    bool holds_throughout; /* its action is interrupted when it stops holding */
} Criterion;

/* True if it is a plain number, which `*value` then receives. `expression` may be null. */
bool expression_is_constant(const Expression *expression, double *value);

/* Where the code of the operand that ends at `last` begins. */
uint32_t first_step_of_operand(const Step *steps, uint32_t last);

/* Whether its value can differ from one target to another. */
bool reads_target(const Expression *expression);

/* The text of the attribute that it was compiled from, and where that is. */
const char *expression_text(const Expression *expression);
Place expression_place(const Expression *expression);

/* Where its element starts. */
Place criterion_place(const Criterion *criterion);

#endif
