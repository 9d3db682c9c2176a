/* A running mean and standard deviation, by Welford's method. A zeroed one is valid and empty. */
#ifndef PLAYTEST_TRAIN_SPREAD_H
#define PLAYTEST_TRAIN_SPREAD_H

#include <math.h>

typedef struct Spread {
    double count;
    double mean;
    double squares;
} Spread;

static inline void spread_add(Spread *spread, double value)
{
    double step = value - spread->mean;
    spread->mean += step / ++spread->count;
    spread->squares += step * (value - spread->mean);
}

static inline double spread_deviation(const Spread *spread)
{
    return spread->count > 0 ? sqrt(spread->squares / spread->count) : 0;
}

#endif
