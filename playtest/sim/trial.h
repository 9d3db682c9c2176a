/* Plays scenarios over many seeds, on every core, and sums up their expectations. */
#ifndef PLAYTEST_SIM_TRIAL_H
#define PLAYTEST_SIM_TRIAL_H

#include "playtest/sim/play.h"

/* How one expectation came out. */
typedef struct ExpectationResult {
    const Expectation *expectation;
    uint32_t held;   /* in how many seeds */
    uint32_t needed; /* by its own share, or else by the scenario's */
    bool has_share;
    bool is_to_blame; /* it fell short, or helped the scenario to */
    uint64_t seed;    /* the first in which it failed */
    char *failure;    /* what was measured then; null if it never failed */
} ExpectationResult;

/* One scenario, over the seeds from 1 to `seeds`. */
typedef struct Trial {
    const Compilation *compilation;
    const Scenario *scenario;
    GArray *overrides; /* or null */
    uint32_t seeds;

    GArray *results;
    uint32_t held; /* seeds in which all the expectations with no share of their own held */
    uint32_t needed;
    bool passed;
    GError *error; /* from the first seed that could not be played */
    uint64_t error_seed;
    GHashTable *fired; /* a set of the Named actions, rules, goals and routines that did */
} Trial;

Trial *trial_new(const Compilation *compilation, const Scenario *scenario, GArray *overrides,
                 uint32_t seeds);
void trial_free(Trial *trial);

/* Called on the caller's thread after each play, and while waiting for one. False cancels the rest.
 */
typedef bool (*TrialProgress)(void *data, uint64_t done, uint64_t total);

/* The results do not depend on `threads`. `progress` may be null. False if it cancelled. */
bool trials_run(const GPtrArray *trials, uint32_t threads, TrialProgress progress, void *data);

/* The actions, rules, goals and routines of a compilation, as Named, that fired in none of its
 * trials. */
GPtrArray *trials_unfired(const GPtrArray *trials, const Compilation *compilation);

#endif
