/* Checks the expectations of scenarios over many seeds, in the background. */
#ifndef EDITOR_MODEL_PLAY_BATCH_H
#define EDITOR_MODEL_PLAY_BATCH_H

#include "editor/model/snapshot.h"
#include "playtest/sim/trial.h"

typedef struct Batch Batch;

/* Starts at once. `scenarios` holds the ids of playable scenarios in the snapshot. */
Batch *batch_start(Snapshot *snapshot, const GPtrArray *scenarios, uint32_t seeds);

/* Releases the batch, and cancels it if it is still running. It does not wait. */
void batch_drop(Batch *batch);

/* The number of plays that have finished, and the number in all. */
guint batch_done(const Batch *batch);
guint batch_total(const Batch *batch);

const Snapshot *batch_snapshot(const Batch *batch);

/* Returns a Trial for each scenario, or null until all have finished. */
const GPtrArray *batch_trials(const Batch *batch);

#endif
