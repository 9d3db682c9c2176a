/* Finds values that pass, as near as it can to where they started. */
#ifndef ANALYSIS_TUNE_SEARCH_H
#define ANALYSIS_TUNE_SEARCH_H

#include "analysis/tune/judge.h"

typedef struct Search {
    Judge *judge;
    const Try *home; /* the values in the sources, brought into their ranges */
    Try *best;
    uint32_t most_tries;
    uint32_t round; /* each puts its tries in other places */
} Search;

/* Returns whether `best` now passes on all the judge's seeds. If not, it is the nearest miss. */
bool search_run(Search *search);

#endif
