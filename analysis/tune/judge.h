/* Judges tries by the expectations. Most are judged on a working set of a few seeds of the
 * scenarios that have failed. That set grows whenever a try that passes it fails on all the seeds.
 */
#ifndef ANALYSIS_TUNE_JUDGE_H
#define ANALYSIS_TUNE_JUDGE_H

#include "analysis/tune/player.h"

/* A scenario's share lets some seeds fail. A margin lets only half as many. */
typedef enum Standard { AS_IN_A_TEST, WITH_A_MARGIN } Standard;

typedef struct Judge {
    Player *player;
    uint32_t seeds;    /* it tunes on those up to this */
    uint32_t *working; /* for each scenario, how many of them are in the working set */
    /* For each scenario, a Quota for each set of expectations that a share applies to. */
    GPtrArray **quotas;
} Judge;

/* The player owns the result. */
Judge *judge_new(Player *player);

/* Sets the losses of up to TRIES_AT_ONCE tries on the working set, as player_evaluate does. */
void judge_tries(Judge *judge, Try *const *tries, guint count, double bar);
bool judge_passes(Judge *judge, Try *try);

/* Plays more and more of the first `seeds` of every scenario, until the try is sure to fall short
 * on all of them. The working set then takes in what showed that. Returns how many seeds were
 * played, through `played` if that is not null. */
bool judge_confirm(Judge *judge, Try *try, Standard standard, uint32_t seeds, uint32_t *played);

/* Whether `mien test` would pass on `count` seeds, from the one after `skipped`. It plays all. */
bool judge_test(Judge *judge, Try *try, uint32_t skipped, uint32_t count);

/* Gives up as much of the margin as this try lacks. It must have been played on all the seeds. */
void judge_tolerate(Judge *judge, const Try *try);

/* Stops counting what falls short for this try, except the expectation that is aimed at. */
void judge_excuse_others(Judge *judge, Try *try, const char *aim);

#endif
