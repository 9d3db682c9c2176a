/* A trial plays one scenario over many seeds, on several threads, and sums up its expectations. */
#ifndef PLAYTEST_SIM_TRIAL_H
#define PLAYTEST_SIM_TRIAL_H

#include "playtest/sim/incidents.h"

/* How one expectation came out. */
typedef struct ExpectationResult {
    const Expectation *expectation;
    uint32_t held;   /* in how many seeds */
    uint32_t needed; /* how many it must hold in, by its own share or else the scenario's */
    bool has_share;
    bool is_to_blame; /* it fell short of its own share, or failed in a scenario that did */
    uint64_t seed;    /* the first in which it failed */
    char *failure;    /* what was measured then; null if it never failed */
} ExpectationResult;

/* One scenario, played with each seed from 1 to `seeds`. */
typedef struct Trial {
    const Compilation *compilation;
    const Scenario *scenario;
    GArray *overrides; /* or null */
    uint32_t seeds;

    GArray *results; /* of ExpectationResult */
    GArray *tallies; /* of TallySummary, over the seeds that played to their end */
    uint32_t held;   /* seeds in which all the expectations with no share of their own held */
    uint32_t needed;
    bool passed;
    GError *error; /* from the first seed that could not be played, or that lost an event */
    uint64_t error_seed;
    GPtrArray *incidents; /* of Incident */
    GHashTable *fired;    /* the set of Named actions, rules, goals and routines that fired */
} Trial;

/* How many of so many seeds make up a share of them. */
uint32_t seeds_needed(double share, uint32_t seeds);

Trial *trial_new(const Compilation *compilation, const Scenario *scenario, GArray *overrides,
                 uint32_t seeds);
void trial_free(Trial *trial);

/* Called on the caller's thread after each play, and regularly while waiting for one. Return false
 * to cancel the rest. */
typedef bool (*TrialProgress)(void *data, uint64_t done, uint64_t total);

/* Plays all the trials. The results do not depend on `threads`. `progress` may be null. Returns
 * false if it cancelled. */
bool trials_run(const GPtrArray *trials, uint32_t threads, TrialProgress progress, void *data);

/* Returns the Named actions, rules, goals and routines of a compilation that fired in none of its
 * trials. */
GPtrArray *trials_unfired(const GPtrArray *trials, const Compilation *compilation);

#endif
