/* Models, their traits, and the links between traits. */
#ifndef COMPILER_MODEL_TRAITS_H
#define COMPILER_MODEL_TRAITS_H

#include "compiler/model/expressions.h"
#include "compiler/source/diagnostics.h"
#include "mien.h"

typedef struct Model {
    Named named;
    mien_scope scope;
    const char *aspect;   /* or null */
    const Node *defaults; /* or null */
    GPtrArray *members;   /* its traits and choices, as Named */
} Model;

typedef struct Link {
    const Node *node;
    Trait *to;
    double weight; /* as written */
} Link;

typedef struct Influence {
    const Node *node;
    Trait *from;
    double weight;
    const char *name; /* or null */
} Influence;

/* One part of a flattened trait. */
typedef struct Term {
    uint32_t trait; /* an index in the blob */
    double weight;
    double compliance; /* how readily it moves when the trait is set */
} Term;

/* One line of what a trait's value is made of. */
typedef struct ValuePart {
    mien_part_kind kind;
    const Named *what; /* the status, or the one trait that it reads; or null */
    const char *name;
    Amount amount; /* with no expression, a weight for the trait `what` */
} ValuePart;

/* How a leaf changes by itself over time. */
typedef struct Drift {
    mien_motion motion;
    const Expression *rest; /* null for the value in range that is nearest to zero */
    const Expression *pace; /* a half-life or a rate, as `motion` says */
} Drift;

/* A trait, with its model's defaults and any overrides applied. */
struct Trait {
    Named named;
    Model *model;
    const char *low_label; /* either may be null */
    const char *high_label;

    mien_form form;
    double min;
    double max;
    double start;
    char **values; /* the names of a leaf's values from 0 up, ending in null; or null */
    const Expression *expression;       /* the formula, or a leaf's offset; or null */
    const Expression *start_expression; /* or null to use `start` */
    const Drift *drift;                 /* or null */
    Link *links;
    uint32_t link_count;
    uint32_t link_depth; /* the longest chain of links under it */
    Term *terms;         /* its links, flattened */
    uint32_t term_count;
    Influence *influences; /* those in force, in order of the id of `from` */
    uint32_t influence_count;
    GPtrArray *modifiers; /* of Modifier, in order of the id of their status; or null */
    GArray *parts;        /* of ValuePart, all but what a leaf stores; or null */
    /* What the runtime evaluates when it reads the trait: `expression` plus influences and
     * statuses. A linked or strongest trait has one, which reads its sub-traits, if its terms would
     * miss one of those.
     */
    const Expression *reading;
    bool is_fact; /* `expression` asks the game, and falls back on the formula */
    bool broken;  /* it, or a trait that it reads, has an error, so the rest may be incomplete */

    GPtrArray *overrides;         /* its <override> nodes; or null */
    const Attribute **overridden; /* what they say, indexed by Field; or null */
    GPtrArray *link_changes;      /* their <link> and <unlink> nodes; or null */
    GPtrArray *influence_changes; /* their <influence> nodes; or null */
};

/* As `scope` spells it. */
const char *scope_name(mien_scope scope);

/* The name of one of a leaf's values. Null if it has no named values. */
const char *value_name(const Trait *trait, double number);

/* The number of a named value, or -1. A space or a hyphen in `name` stands for an underscore. */
int value_number(const Trait *trait, const char *name);

void report_unknown_value(const Trait *trait, const char *name, Place place,
                          Diagnostics *diagnostics);

/* Null if `trait` can link to `to`. Otherwise what `to` is that prevents it, with advice. */
const char *link_fault(const Trait *trait, const Trait *to, const char **advice);

/* What each of the trait's link weights is divided by, to give that link's share. */
double link_divisor(const Trait *trait);

/* Where the link names its sub-trait. */
Place link_place(const Link *link);

/* Where the runtime keeps it: with entities, with ties or with the world. */
static inline uint32_t trait_store(const Trait *trait)
{
    return mien_store_for(trait->model->scope);
}

/* The start expression, if reading the trait may run it. That is so only for ties: one that does
 * not exist yet reads as its start. Any other leaf works out its start once, when it is spawned. */
static inline const Expression *start_on_reading(const Trait *trait)
{
    return trait->model->scope == MIEN_OF_TIES ? trait->start_expression : NULL;
}

#endif
