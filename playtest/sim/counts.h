/* The running figures behind a scenario's tallies. */
#ifndef PLAYTEST_SIM_COUNTS_H
#define PLAYTEST_SIM_COUNTS_H

#include "playtest/sim/play.h"

typedef struct Counts Counts;

typedef struct Count {
    uint64_t times;
    mien_time first;
    mien_time last;
    uint64_t first_turn; /* these two put things in order, even at one time */
    uint64_t last_turn;
    mien_time banked; /* the ends of its spells, less the starts of all, finished or not */
    uint32_t open;    /* how many are not finished */
} Count;

Counts *counts_new(const Scenario *scenario);
void counts_free(Counts *counts);

/* A NOTICE_BIT for each kind that the scenario's tallies match. */
uint32_t counts_notices(const Scenario *scenario);

/* The kinds that some Matches count of whatever the notice is about. */
uint32_t matched_kinds(const GArray *matches, const mien_notice *notice);

void counts_notice(Play *play, const mien_notice *notice);
void counts_sample(Play *play);

/* After a reload, a tally goes on from what the one with the same id had counted. */
void counts_carry(Play *play, const Play *old);

/* One figure's, or with null everyone's. */
const Count *count_of(const Play *play, const Tally *tally, const PlayEntity *owner);

/* What expressions read of every tally. Valid until the next call. */
const float *counts_inputs(Play *play, const PlayEntity *owner);

#endif
