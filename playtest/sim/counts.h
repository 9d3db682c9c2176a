/* The running counts behind a scenario's tallies, which expressions and expectations read. */
#ifndef PLAYTEST_SIM_COUNTS_H
#define PLAYTEST_SIM_COUNTS_H

#include "playtest/sim/play.h"

typedef struct Counts Counts;

/* How often, when and for how long something has happened. */
typedef struct Count {
    uint64_t times;
    mien_time first;
    mien_time last;
    /* This and `last_sequence` order things that happen at the same time. */
    uint64_t first_sequence;
    uint64_t last_sequence;
    /* The sum of its periods' end times, minus the sum of their start times. Adding the present
     * time for each open period gives the total duration. */
    mien_time closed_time;
    uint32_t open; /* how many periods have not ended */
} Count;

Counts *counts_new(const Scenario *scenario);
void counts_free(Counts *counts);

/* Returns a NOTICE_BIT for each kind of notice that the scenario's tallies match. */
uint32_t counts_notices(const Scenario *scenario);

/* Returns a NOTICE_BIT for each kind of notice that these Matches count, among the Matches that
 * name the notice's subject or cause. */
uint32_t matched_kinds(const GArray *matches, const mien_notice *notice);

/* The first updates the tallies that match notices. The second, each beat, updates those with a
 * condition. */
void counts_notice(Play *play, const mien_notice *notice);
void counts_sample(Play *play);

/* After a reload, each tally continues from the old one with the same id. */
void counts_carry(Play *play, const Play *old);

/* Returns one entity's count, or with null the count over everyone. */
const Count *count_of(const Play *play, const Tally *tally, const PlayEntity *owner);

/* Returns how long it has gone on in all, up to now. */
mien_time count_duration(const Play *play, const Tally *tally, const Count *count);

/* Returns the values that expressions read of every tally. They are valid until the next call. */
const float *counts_inputs(Play *play, const PlayEntity *owner);

#endif
