/* Says whether a scenario's expectations held in one play. */
#ifndef PLAYTEST_SIM_JUDGE_H
#define PLAYTEST_SIM_JUDGE_H

#include "playtest/sim/play.h"

typedef struct Judge Judge;

Judge *judge_new(const Scenario *scenario);
void judge_free(Judge *judge);

Observer judge_observer(Judge *judge);

/* Once the play is over: null if the expectation at `index` held, or else what was measured
 * instead. Free it with g_free. */
char *judge_failure(const Judge *judge, Play *play, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Judge, judge_free)

#endif
