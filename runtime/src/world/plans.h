/* What a world keeps for planning, besides each entity's mien_pursuit. None of it takes any memory
 * if the blob has no goals. */
#ifndef MIEN_PLANS_H
#define MIEN_PLANS_H

#include "format/plan_records.h"
#include "ring.h"

/* The plan behind a goal's move. It is part of the intent, so thinking writes it. */
typedef struct mien_draft {
    int is_new; /* the kept plan was for something else, or no longer worked */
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

#endif
