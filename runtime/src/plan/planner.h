/* The planner's working memory.
 *
 * A search for a plan has two parts. First the problem is posed (problem.c): starting from the
 * goal, it gathers the facts that are read, the operators that may change them for the better, the
 * facts that those read, and so on. Then A* (search.c) goes forward from the present state, trying
 * each operator on a hypothesis (simulate.c), and guided by an estimate of the cost that is left
 * (estimate.c).
 *
 * Each worker has a small planner, for searches that end within a tick. The world has one large
 * one, for those that do not. */
#ifndef MIEN_PLANNER_H
#define MIEN_PLANNER_H

#include "eval/hypothesis.h"
#include "traits/solve.h"

#include <float.h>

#define MIEN_UNREACHABLE FLT_MAX

/* How the two sides of a comparison may stand. These are bits. */
enum { MIEN_BELOW = 1, MIEN_LEVEL = 2, MIEN_ABOVE = 4, MIEN_ANY_ORDER = 7 };

/* A requirement, with its target. It is taken as a comparison, so that it has a distance from being
 * met. One that does not end in a comparison is compared with zero. */
typedef struct mien_condition {
    uint32_t criterion; /* MIEN_NONE for the role that an action needs on its target */
    uint32_t target;    /* a slot */
    mien_span code;     /* leaves one side on the stack, or both */
    uint32_t fact;      /* if not MIEN_NONE, it only compares this fact with `limit` */
    float limit;
    uint8_t accepts;    /* the orders in which it is met */
    uint8_t side_count; /* of `code`; zero if nothing can alter `difference` */
    double difference;  /* left minus right, as last worked out for all conditions */
    float first_gap;    /* its distance from being met, in the present state */
    float cost;         /* the latest estimate for meeting it */
} mien_condition;

/* What an operator may do to one fact. */
typedef struct mien_change {
    double amount;
    uint32_t fact;
    uint8_t verb;     /* MIEN_ADD or MIEN_ASSIGN */
    uint8_t is_known; /* if not, only `ways` means anything */
    uint8_t ways;
} mien_change;

/* Where an effect reads random(), an operator is tried with each mix of the lowest draw and the
 * highest. A bit stands for the highest. */
enum { MIEN_LUCK_IN_CONDITIONS = 1, MIEN_LUCK_IN_AMOUNTS = 2, MIEN_LUCKS = 4 };

/* Why an operator cannot be used. A cooldown or a full target will pass. These are bits. */
enum { MIEN_BLOCKED_FOR_GOOD = 1, MIEN_BLOCKED_FOR_NOW = 2 };

/* An action with its target. The first operator stands for the goal: its conditions are what is
 * wanted, and it has no action. */
typedef struct mien_operator {
    mien_operator_name name;

    /* The rest is worked out afresh in each tick of a long search. */
    uint32_t slot; /* of the target */
    mien_span conditions;
    mien_span changes;
    float cost;         /* in the present state */
    float upkeep;       /* the cost of making good what one use takes up */
    float reuse_factor; /* by which a cooldown multiplies the cost of each use but the first */
    uint8_t is_relevant;
    uint8_t is_blocked;       /* a MIEN_BLOCKED_ bit or zero; the caller sets this */
    uint8_t is_plain;         /* its `changes` are exactly what it does */
    uint8_t lacks_conditions; /* there was no room for them all, so it must be blocked */
    uint8_t is_chancy;
    uint8_t cost_varies; /* with the facts */
} mien_operator;

/* Each is tried if the one before runs out of budget. */
typedef enum mien_strategy {
    MIEN_BLIND,    /* estimates just one more step, which is quickest for a small problem */
    MIEN_CHEAPEST, /* counts only the dearest of several conditions, and so seldom overestimates */
    MIEN_THRIFTY,  /* adds them up */
    MIEN_GREEDY    /* multiplies the sum, to find any plan at all */
} mien_strategy;

enum {
    MIEN_PLANNED_TARGETS = 32, /* of one action */
    MIEN_MAX_DEPTH = 128,      /* of a node */
    MIEN_PLANNED_WRITES = 128  /* that one moment of an action may make */
};

/* The fields that are used most come first, where the code to reach them is shortest. */
struct mien_planner {
    mien_worker *worker;
    mien_operator *operators;
    mien_condition *conditions;
    mien_node *nodes;
    uint32_t operator_count;
    int is_shared; /* the problem is the same for every character, apart from its facts' values */
    mien_search_state state;
    mien_hypothesis hypothesis;

    /* The rest of the problem. */
    uint32_t goal;
    uint32_t operator_capacity;
    uint32_t condition_count;
    uint32_t condition_capacity;
    mien_change *changes;
    uint32_t change_count;
    uint32_t change_capacity;
    float least_cost; /* of any operator */
    int can_estimate; /* its lists are whole, and short enough to go through for each node */

    /* The rest of the search. */
    uint32_t node_count;
    uint32_t node_capacity;
    uint32_t *heap;    /* of open nodes, the lowest priority first */
    uint32_t *buckets; /* nodes plus one, by their hashes */
    uint32_t heap_count;
    uint32_t bucket_mask;
    float bound;       /* only a plan that costs less is of use */
    int takes_part;    /* it keeps track of the nearest node */
    uint32_t expanded; /* the node whose facts are in `expanded_values`, or MIEN_NONE */
    mien_fact_value *expanded_values;
    mien_fact_value *earlier_values; /* from before the latest repeated step */

    /* For simulating. */
    mien_solver *solver;
    mien_write *writes;
};

/* Lays out the planners and all that they share. The world and its workers must have been laid
 * out. */
void mien_lay_out_planning(mien_world *world, const mien_trait_graph *graph, mien_arena *arena);

#endif
