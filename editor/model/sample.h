/* A random sample from a population, counted into histograms. It may be made on any thread. */
#ifndef EDITOR_MODEL_SAMPLE_H
#define EDITOR_MODEL_SAMPLE_H

#include "editor/model/snapshot.h"

enum { HISTOGRAM_BINS = 24, SAMPLE_SIZE = 1000, MOST_HISTOGRAMS = 48 };

typedef struct Histogram {
    const char *title; /* owned by the snapshot */
    const Trait *trait;
    guint bins[HISTOGRAM_BINS];
    double min;
    double max;
    double mean;
    double deviation;
} Histogram;

typedef struct Sample {
    Snapshot *snapshot;
    GArray *histograms;
    GPtrArray *shares; /* for each of the model's choices, a line on how the sample answers */
} Sample;

/* Samples the traits of one model. The snapshot must have a blob. */
Sample *sample_new(Snapshot *snapshot, const char *population, const char *model, uint64_t seed);
void sample_free(Sample *sample);

#endif
