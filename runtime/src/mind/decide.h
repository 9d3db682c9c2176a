/* Decides what characters should do next. Actions, goals and routines, which are together called
 * behaviours, compete on one scale. */
#ifndef MIEN_DECIDE_H
#define MIEN_DECIDE_H

#include "eval/score.h"
#include "social/senses.h"

/* Gives each lane's intent the best move that beats what the character is doing, if there is one.
 * The frame's own group is the worker's `self`. With a recorder the frame has one lane, and every
 * behaviour is scored in full, even one that cannot win. */
void mien_decide(mien_worker *worker, const mien_frame *frame, mien_intent *intents,
                 mien_recorder *recorder);

/* One decision in progress, for all the lanes of a frame. */
typedef struct mien_contest {
    mien_worker *worker;
    const mien_world *world;
    const mien_frame *frame;
    uint32_t lane_count;
    mien_row thresholds; /* the score to beat in each lane */

    /* Where the results go. With `contenders`, nothing is picked and no obstacle is looked for:
     * every target that beats the threshold is listed. */
    mien_intent *intents;
    mien_recorder *recorder;
    mien_list *contenders;

    /* The behaviour that is being scored. */
    mien_tag tag;
    uint32_t index;
    const mien_behaviour *behaviour;
    mien_span later; /* its criteria that must wait for a target */

    /* Pairs of a lane and a target, which wait to be scored together. */
    uint32_t pair_count;
    uint8_t owners[MIEN_LANES];
    mien_lane pairs[MIEN_LANES];
    mien_row scores;
} mien_contest;

/* The caller then fills in the thresholds, and says where the results go. */
void mien_open_contest(mien_contest *contest, mien_worker *worker, const mien_frame *frame);

/* Scores a behaviour on its first `criteria_count` criteria, for each lane and each of its
 * targets. */
void mien_try_behaviour(mien_contest *contest, mien_tag tag, uint32_t index,
                        uint32_t criteria_count);

#endif
