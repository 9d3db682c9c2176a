/* Finds what a behaviour may be aimed at. Only those that will do count toward the cap on their
 * number, so no crowd of those that will not can hide one that will. */
#ifndef MIEN_CANDIDATES_H
#define MIEN_CANDIDATES_H

#include "eval/query.h"

/* Gives a bit for each lane to keep. In each, `self` is the seeker and `target` a candidate. */
typedef uint64_t mien_target_filter(void *user, const mien_frame *pairs);

enum {
    MIEN_FIND_REJECTED = 1,   /* list those that will not do, in place of those that will */
    MIEN_FIND_TOTAL = 2,      /* look at every one, so as to count them */
    MIEN_FIND_OBSTRUCTED = 4, /* pay no heed to obstacles */
    MIEN_FIND_BEST_THREE = 8  /* list no more: a running target, its best rival and the next */
};

typedef struct mien_target_query {
    const mien_behaviour *behaviour;
    uint32_t slot;      /* the seeker */
    uint32_t action;    /* that a thing must offer, and nothing may obstruct; or MIEN_NONE */
    mien_id word;       /* that the target must match, or zero */
    mien_span criteria; /* by which it must score more than zero */
    mien_target_filter *filter; /* or null */
    void *user;
    float score;    /* before those criteria */
    uint32_t most;  /* if not zero, it takes the place of def.candidates, and no more are listed */
    uint32_t lane;  /* of the worker's `self`, to reuse the seeker's traits from; or MIEN_NONE */
    uint32_t flags; /* MIEN_FIND_ bits */
} mien_target_query;

typedef struct mien_target {
    double rank; /* see mien_scan */
    uint32_t slot;
    float score;
} mien_target;

typedef struct mien_targets {
    uint32_t count;
    uint32_t total; /* how many were found, listed or not */
    mien_target items[MIEN_MAX_PER_ENTITY + 1];
} mien_targets;

/* A query with no word, criteria or filter. */
void mien_open_query(mien_target_query *query, uint32_t slot, const mien_behaviour *behaviour,
                     uint32_t action);

static inline mien_target_query mien_query_for(uint32_t slot, const mien_behaviour *behaviour,
                                               uint32_t action)
{
    mien_target_query query;
    mien_open_query(&query, slot, behaviour, action);
    return query;
}

/* The criteria that do not read the target, and those that do. */
static inline mien_span mien_own_criteria(const mien_option *option)
{
    mien_span own = {option->criteria.first, option->own_count};
    return own;
}

static inline mien_span mien_targeted_criteria(const mien_option *option)
{
    mien_span rest = {option->criteria.first + option->own_count,
                      option->criteria.count - option->own_count};
    return rest;
}

/* Lists those that pass, the best first, and the nearest first among equals. A behaviour that takes
 * no target has the one candidate `nobody`. It rebinds the worker's `pair`.
 *
 * Once def.candidates have passed, it looks no further afield. If that may have cost it a better
 * one, it sets the worker's `was_cut_short`. */
void mien_find_targets(mien_worker *worker, const mien_target_query *query, mien_targets *found);

#endif
