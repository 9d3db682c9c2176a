/* Sums up a scenario's tallies over many plays. */
#ifndef PLAYTEST_SIM_TALLY_SUMMARY_H
#define PLAYTEST_SIM_TALLY_SUMMARY_H

#include "playtest/sim/play.h"

/* These are whole numbers, so the order in which plays are added does not change the total. */
typedef struct Spread {
    uint32_t plays;
    int64_t least;
    int64_t most;
    double total;
} Spread;

/* All but MEASURE_TIMES are in mien_time. The first and last times leave out the plays in which the
 * thing never happened. */
typedef struct TallySummary {
    const Tally *tally;
    Spread measures[MEASURE_COUNT];
} TallySummary;

/* Gives a TallySummary of this one play for each tally or expectation that has an id. */
GArray *tallies_of_play(const Play *play);

/* Adds the summaries of more plays. `total` may still be empty. */
void tallies_add(GArray *total, const GArray *more);

#endif
