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

/* Any cost from here up. Many can be added with no overflow. */
#define MIEN_UNREACHABLE 1e30f

/* How a side may stand to its limit. These are bits. */
enum { MIEN_BELOW = 1, MIEN_LEVEL = 2, MIEN_ABOVE = 4, MIEN_ANY_ORDER = 7 };

/* A requirement, with its target. It is taken as a comparison of one side with a limit, so that it
 * has a distance from being met. */
struct mien_condition {
    const mien_fact *fact; /* if not null, the side is just this */
    float side;            /* as last worked out for all conditions */
    float limit;
    uint8_t accepts;     /* the orders in which it is met */
    uint8_t value_count; /* that `code` gives: the side is one, or one minus another, or constant */
    uint8_t is_simple;   /* `code` only reads a role, a status or a leaf, as it is stored */
    float cost;          /* the latest estimate for meeting it */
    float first_gap;     /* its distance from being met, in the actual state */
    uint32_t criterion;  /* MIEN_NONE for the role that an action needs on its target */
    uint32_t target;     /* a slot */
    mien_span code;
};

/* What an operator may do to one fact. */
typedef struct mien_change {
    mien_fact *fact;
    double amount;
    uint8_t verb;     /* MIEN_ADD or MIEN_ASSIGN */
    uint8_t is_exact; /* if not, only `ways` means anything */
    uint8_t ways;
} mien_change;

/* Where an effect reads random(), an operator is tried with each mix of the lowest draw and the
 * highest. A bit stands for the highest. */
enum { MIEN_LUCK_IN_CONDITIONS = 1, MIEN_LUCK_IN_AMOUNTS = 2 };

/* Why an operator cannot be used. A cooldown or a full target will pass. */
enum { MIEN_BLOCKED_FOR_NOW = 1, MIEN_BLOCKED_FOR_GOOD = 2 };

/* An action with its target. The first operator stands for the goal: its conditions are what is
 * wanted, and it has no action. */
typedef struct mien_operator {
    mien_operator_name name;

    /* The rest is worked out afresh in each tick of a long search. */
    const mien_action *action;
    mien_condition *conditions;
    mien_condition *conditions_end;
    const mien_change *changes;
    const mien_change *changes_end;
    uint32_t slot;      /* of the target */
    float cost;         /* in the actual state, and with no walking */
    float upkeep;       /* the cost of making good what one use takes up */
    float reuse_factor; /* by which a cooldown multiplies the cost of each use but the first */
    uint8_t is_relevant;
    uint8_t blocked;     /* a MIEN_BLOCKED_ value, or zero */
    uint8_t is_plain;    /* its `changes` are exactly what it does */
    uint8_t lucks;       /* the MIEN_LUCK_ bits that make a difference to it */
    uint8_t cost_varies; /* with the facts */
    uint8_t walks;       /* the character must go to the target */
} mien_operator;

/* Each is tried if the one before runs out of room. */
typedef enum mien_strategy {
    MIEN_BLIND,    /* estimates just one more step, which is quickest for a small problem */
    MIEN_CHEAPEST, /* counts only the dearest of several conditions, and so seldom overestimates */
    MIEN_THRIFTY,  /* adds them up */
    MIEN_GREEDY    /* multiplies the sum, to find any plan at all */
} mien_strategy;

/* What a walk through an operator's effects is for. See simulate.h. */
typedef enum mien_walk { MIEN_SIMULATING, MIEN_SURVEYING, MIEN_LISTING } mien_walk;

/* A node's children. Each is a node or MIEN_NONE. */
typedef struct mien_node_links {
    uint32_t in_heap[2]; /* of the open nodes, the lowest priority first */
    uint32_t in_tree[2]; /* of all nodes, by the next bit of their hashes */
} mien_node_links;

typedef struct mien_planned_event {
    mien_event_record record;
    uint32_t recipient; /* a slot; MIEN_NONE for its actor and its target */
} mien_planned_event;

enum {
    MIEN_PLANNED_TARGETS = 60, /* of one action */
    MIEN_MAX_DEPTH = 128,      /* of a node */
    MIEN_PLANNED_WRITES = 128, /* that one moment of an action may make */
    MIEN_PLANNED_EVENTS = 32   /* and that may follow from it */
};

/* ---- A problem of flags. See flags.h -------------------------------------------------------- */

enum { MIEN_MAX_FLAGS = 32, MIEN_FLAG_NODES = 64 };

/* An operator, with a bit for each flag. */
typedef struct mien_flag_masks {
    uint32_t needs_set;
    uint32_t needs_clear;
    uint32_t writes;
    uint32_t sets; /* of those that it writes */
    float cost;
} mien_flag_masks;

typedef struct mien_flags {
    uint32_t leaf_count;
    uint32_t mask_count; /* as many as the operators, or zero */
    uint32_t want_count;
    uint32_t leaves[MIEN_MAX_FLAGS];
    mien_flag_masks masks[MIEN_MAX_FLAGS];

    uint64_t binding; /* of the worker's `self`, when the next two were read for its lanes */
    uint32_t states[MIEN_LANES];
    uint32_t misfits[MIEN_LANES]; /* not zero if some leaf is neither 0 nor 1 */
} mien_flags;

/* ---- The planner ---------------------------------------------------------------------------- */

/* The fields that are used most come first, where the code to reach them is shortest. */
struct mien_planner {
    mien_worker *worker;
    mien_world *world;
    const mien_view *view;
    mien_operator *operators;
    mien_node *nodes;
    uint32_t operator_count;
    uint32_t node_count;
    int32_t budget;    /* the work that is left for this tick; see mien_run_search */
    uint32_t place;    /* the slot by which the character is supposed to stand */
    uint32_t expanded; /* a node, or MIEN_NONE */
    mien_search_state state;

    /* The walk that is in progress. */
    uint32_t write_count;
    uint8_t walk;
    uint8_t luck;
    uint8_t is_incidental; /* what is now being done would happen with any operator */
    uint8_t helps;

    mien_hypothesis hypothesis;

    /* The rest of the problem. */
    mien_condition *conditions;
    mien_condition *conditions_end;
    mien_change *changes;
    mien_change *changes_end;
    uint64_t pairs; /* of a change and a condition that reads its fact */
    uint32_t goal;
    float least_cost;   /* of any operator */
    uint8_t has_blocks; /* some operator is blocked for now */
    uint8_t has_walks;
    uint8_t has_new_ties; /* there are facts for ties that aggregates have yet to be run on */
    uint8_t goal_drifts;  /* the goal itself reads a fact that does */
    uint8_t is_shared;    /* the problem is the same for every character, apart from its values */

    /* The rest of the search. The last two are each a node or MIEN_NONE. */
    mien_node_links *links;
    uint32_t heap;
    uint32_t tree;

    uint32_t operator_capacity;
    uint32_t condition_capacity;
    uint32_t change_capacity;
    uint32_t node_capacity;
    int32_t tick_work; /* the world's `plan_nodes`, within reason */

    /* The rest of the walk. */
    mien_operator *op;
    mien_solver *solver;
    uint32_t event_count;
    mien_planned_event events[MIEN_PLANNED_EVENTS];
    mien_write *writes;

    mien_flags flags;
};

static inline mien_operator *mien_operators_end(const mien_planner *planner)
{
    return planner->operators + planner->operator_count;
}

static inline int mien_can_use(const mien_planner *planner, const mien_operator *op)
{
    return op->blocked <= planner->state.is_patient;
}

/* Whether an entity is the goal's own target, or one that the kept plan counts on. */
int mien_is_planned_target(const mien_planner *planner, mien_key key);

/* Whether any fact drifts. */
static inline int mien_has_drift(const mien_planner *planner)
{
    return (int)(planner->hypothesis.known >> MIEN_TOPIC_TIME);
}

MIEN_COMMON void mien_copy_state(mien_planner *planner, mien_state to, mien_state from)
{
    const mien_fact *end = planner->hypothesis.facts_end;
    for (mien_fact *fact = planner->hypothesis.facts; fact < end; fact++) {
        fact->in[to] = fact->in[from];
    }
}

/* Supposes that everything is as it actually is. */
MIEN_COMMON void mien_reset_state(mien_planner *planner)
{
    planner->place = planner->hypothesis.self;
    planner->expanded = MIEN_NONE;
    mien_copy_state(planner, MIEN_SUPPOSED, MIEN_ACTUAL);
}

/* Gives null if the blob has no goals, or if the arena only measures. In that case `worker` is
 * null. */
mien_planner *mien_lay_out_planner(mien_world *world, mien_worker *worker, int is_large,
                                   const mien_trait_graph *graph, mien_arena *arena);

#endif
