/* Expectations over many seeds, on other threads. */
#ifndef EDITOR_MODEL_PLAY_BATCH_H
#define EDITOR_MODEL_PLAY_BATCH_H

#include "editor/model/snapshot.h"
#include "playtest/sim/trial.h"

typedef struct Batch Batch;

/* Starts at once. `scenarios` are ids that the snapshot can play. */
Batch *batch_start(Snapshot *snapshot, const GPtrArray *scenarios, uint32_t seeds);

/* Cancels it, if it is still going, and does not wait. */
void batch_drop(Batch *batch);

/* How many plays are over, and how many there are. */
guint batch_done(const Batch *batch);
guint batch_total(const Batch *batch);

const Snapshot *batch_snapshot(const Batch *batch);

/* A Trial for each scenario, or null until all are over. */
const GPtrArray *batch_trials(const Batch *batch);

#endif
