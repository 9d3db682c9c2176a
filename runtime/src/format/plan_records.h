/* What a world keeps about goals and searches. These are saved as they are, so they have no
 * padding. They name the blob's records by index, and are restored only for the same blob. Every
 * `goal` is an index plus one, so that zero means none. */
#ifndef MIEN_PLAN_RECORDS_H
#define MIEN_PLAN_RECORDS_H

#include "mien.h"

enum { MIEN_KEPT_STEPS = 20, MIEN_SETBACKS = 8 };

/* A goal and its target. */
typedef struct mien_purpose {
    mien_key target;
    uint32_t goal;
    uint32_t reserved;
} mien_purpose;

static inline int mien_is_same_purpose(const mien_purpose *a, const mien_purpose *b)
{
    return a->goal == b->goal && a->target == b->target;
}

typedef struct mien_plan_step {
    mien_key target;
    uint32_t repeats; /* how many times in a row it is done */
    uint16_t action;
    uint16_t luck; /* the MIEN_LUCK_ bits that it counts on */
} mien_plan_step;

/* How far a plan's steps go. */
typedef enum mien_plan_extent {
    MIEN_REACHES_GOAL,
    MIEN_LEADS_TO_GOAL, /* they are the first of more than can be kept */
    MIEN_NEARS_GOAL,    /* they stop short of it */
    MIEN_PREPARES_GOAL  /* likewise, and they may even widen its gap */
} mien_plan_extent;

/* In a mien_pursuit, the steps from `count` on are all zero. */
typedef struct mien_kept_plan {
    mien_purpose purpose;
    float cost; /* of reaching the goal, when it was made; an estimate if it stops short */
    float gap;  /* how far the goal was from holding, then */
    uint32_t count;
    uint8_t extent;    /* a mien_plan_extent */
    uint8_t lucks;     /* not zero if some step counts on luck */
    uint16_t strategy; /* the mien_strategy that found it */
    mien_plan_step steps[MIEN_KEPT_STEPS];
} mien_kept_plan;

/* How the planning for a goal has come out. */
typedef enum mien_search_result {
    MIEN_PLAN_FOUND,    /* the path to the search's `nearest` */
    MIEN_PLAN_BEGUN,    /* it leads toward the goal, which is too far off to be seen */
    MIEN_PLAN_NONE,     /* there is none that costs less than the bound */
    MIEN_PLAN_LEVELLED, /* among drifting traits, the search came as near as it can */
    MIEN_PLAN_NO_ROOM,  /* it cannot go on */
    MIEN_PLAN_PAUSED,   /* the budget is spent, and it can go on */
    MIEN_PLAN_GIVEN_UP  /* not from a search: the goal's plans kept disappointing */
} mien_search_result;

/* Keeps a character from another long search, or from the goal itself, for a while. */
typedef struct mien_setback {
    mien_purpose purpose;
    mien_time until;
    uint16_t result;    /* a mien_search_result */
    uint16_t doublings; /* of its length, since costly searches keep failing */
    uint32_t unmet;     /* the criterion that nothing could meet, or MIEN_NONE */
} mien_setback;

typedef struct mien_pursuit {
    uint8_t has_stepped; /* a step has ended, and the goal has not been looked at since */
    uint8_t is_owed;     /* the plan's first step was tried, and has failed or is not over */
    uint8_t is_waiting;  /* it is in the queue of long searches, for `request` */
    uint8_t has_run_out; /* that search ran out of budget, and the game has yet to be told */
    uint32_t stalls;     /* how many new plans in a row were no advance on the best so far */
    float best_cost;
    float best_gap;
    mien_time advanced_at; /* when `stalls` was last zero */
    mien_time requested_at;
    mien_purpose request;
    mien_kept_plan plan;
    mien_setback setbacks[MIEN_SETBACKS]; /* those that were never used come last, and are zero */
} mien_pursuit;

/* ---- A search ------------------------------------------------------------------------------- */

/* All that lasts of an operator from one tick to the next. */
typedef struct mien_operator_name {
    mien_key target;
    uint32_t action;
    uint32_t ever_met; /* a bit for each of its conditions that has held in some state */
} mien_operator_name;

/* A state that a search has reached. Its facts are not stored, but found again by simulating the
 * path to it. */
typedef struct mien_node {
    uint64_t hash; /* of its facts, apart from their losses, and of where the character stands */
    float cost;
    float priority; /* the cost plus the estimate */
    float loss;     /* the sum of its facts' losses */
    uint32_t parent;
    uint32_t repeats;
    uint16_t op;
    uint8_t luck;
    uint8_t depth;
    uint32_t is_open;
    uint32_t reserved;
} mien_node;

typedef struct mien_search_state {
    uint8_t strategy;   /* a mien_strategy */
    uint8_t is_patient; /* it may use the operators that are blocked for now */
    uint8_t is_cut;     /* some state was left out for lack of room */
    /* What the problem lacks may yet turn up: others can change some leaf that it reads,
     * or an action has more targets than were listed. */
    uint8_t may_get_help;
    /* In a crowd, what an action on a bystander does only through its events is no reason to take
     * it, unless the search is wide. Such actions can bring a whole society into the problem. */
    uint8_t is_wide;
    uint8_t has_deferred;     /* some action was left out for that reason */
    uint8_t page;             /* how many lots of the nearest targets have been tried in vain */
    uint8_t has_more_targets; /* some action that may help has more than were listed */
    float first_bound;        /* only a plan that costs less is of use */
    float bound;              /* the same, or the cost of the best plan so far */
    uint32_t nearest; /* the node that is nearest to the goal; zero if none beats the first */
    float gain;       /* the shares that it closes of the goal's gaps; zero if it only prepares */
    float least_estimate;
    int32_t allowance; /* the work that this strategy may still do without coming markedly nearer */
    int32_t debt;      /* the work that a long search has done ahead of its budget */
} mien_search_state;

#endif
