/* Whatever a plan can change is filed under one of 64 topics, so that a set of them is one word.
 * With these the planner passes over most of what has no bearing on a goal in one test.
 *
 * MIEN_TOPICS has the set that each action may change, then that of each event and each rule. Each
 * criterion then has two sets, of what may help to meet it by rising and by falling. Next is what
 * each effect may change, and last come two such sets for each action, of what may lower its cost.
 * Any set that the blob lacks has every topic. */
#ifndef MIEN_TOPICS_H
#define MIEN_TOPICS_H

#include "view.h"

enum {
    MIEN_LEAF_TOPICS = 60, /* a leaf's topic is the remainder of its index */
    MIEN_TOPIC_TIES = 60,  /* and statuses */
    MIEN_TOPIC_MEMORIES = 61,
    MIEN_TOPIC_TRIGGERS = 62,
    MIEN_TOPIC_TIME = 63 /* whatever drifts */
};

static inline uint64_t mien_topic_bit(uint32_t topic)
{
    return UINT64_C(1) << topic;
}

/* `tag` is MIEN_ACTIONS, MIEN_EVENTS, MIEN_RULES, MIEN_CRITERIA or MIEN_EFFECTS. For a criterion,
 * `index` counts its two sets. Those of the costs count on from the effects. */
MIEN_COMMON uint64_t mien_topics_of(const mien_view *view, mien_tag tag, uint32_t index)
{
    index += tag > MIEN_ACTIONS ? mien_count(view, MIEN_ACTIONS) : 0;
    index += tag > MIEN_EVENTS ? mien_count(view, MIEN_EVENTS) : 0;
    index += tag > MIEN_RULES ? mien_count(view, MIEN_RULES) : 0;
    index += tag > MIEN_CRITERIA ? 2 * mien_count(view, MIEN_CRITERIA) : 0;
    return index < mien_count(view, MIEN_TOPICS) ? *mien_topics_at(view, index) : UINT64_MAX;
}

/* More flags of a trait, a criterion and an action, which only the planner reads. */
enum {
    MIEN_TRAIT_DRIFTS_STEADILY = 0x80, /* no plan can alter its rest or its pace */
    MIEN_CRITERION_IS_FIXED = 0x8000,  /* no plan can alter what it reads */
    MIEN_ACTION_IS_WAIT = 0x8000       /* it only passes time, and is there only to be a step */
};

#endif
