/* What a world keeps for planning, besides each entity's mien_pursuit. None of it takes any memory
 * if the blob has no goals. */
#ifndef MIEN_PLANS_H
#define MIEN_PLANS_H

#include "format/plan_records.h"
#include "ring.h"

/* The plan behind a goal's move. It is part of the intent, so thinking writes it. */
typedef struct mien_draft {
    int is_new;         /* it is not just the rest of the kept plan */
    int reads_triggers; /* it counts on rules on conditions, which may be about to run */
    mien_kept_plan plan;
} mien_draft;

typedef struct mien_planner mien_planner;

/* The characters whose plans take more than one tick to find. They are served in turn. */
typedef struct mien_long_searches {
    mien_ring queue;
    mien_entity *waiting;
    int is_begun; /* `planner` holds the search of the first in the queue */
    mien_planner *planner;
} mien_long_searches;

/* What each effect, rule, event and action may change, as sets of MIEN_TOPIC_ bits. */
typedef struct mien_topics {
    uint64_t *of_effects;
    uint64_t *of_rules;
    uint64_t *of_events;
    uint64_t *of_actions;
    uint64_t of_rumours;    /* of all the events that can be told of */
    uint8_t *leaf_flags;    /* MIEN_LEAF_ bits */
    uint64_t granted_roles; /* a bit for each that some effect grants */
} mien_topics;

enum {
    MIEN_LEAF_CHANGES = 1, /* some effect writes it, or it drifts */
    MIEN_LEAF_IS_GIVEN = 2 /* some effect writes it for another entity than its own */
};

#endif
