/* Checks whether a scenario's expectations held in one play. */
#ifndef PLAYTEST_SIM_EXPECTATIONS_H
#define PLAYTEST_SIM_EXPECTATIONS_H

#include "playtest/sim/play.h"

typedef struct ExpectationChecker ExpectationChecker;

ExpectationChecker *expectation_checker_new(const Scenario *scenario);
void expectation_checker_free(ExpectationChecker *checker);

/* Give this to the play, so that conditions are sampled as it goes. */
Observer expectation_checker_observer(ExpectationChecker *checker);

/* Call this once the play is over. Returns null if the expectation at `index` held, or else says
 * what was measured instead. Free the text with g_free. */
char *expectation_failure(const ExpectationChecker *checker, Play *play, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExpectationChecker, expectation_checker_free)

#endif
