/* Runs numbered jobs, such as plays, on several threads. */
#ifndef PLAYTEST_SIM_JOBS_H
#define PLAYTEST_SIM_JOBS_H

#include "playtest/sim/play.h"

typedef struct Jobs {
    size_t count;
    uint32_t threads;
    void *data;
    /* Runs on a worker. It should return soon after `*cancelled` is set. */
    void (*work)(void *data, size_t job, const int *cancelled);
    /* The rest run on the caller's thread, and may be null. This follows each job, in any order. */
    void (*collect)(void *data, size_t job);
    /* This follows that, and is also called regularly while waiting. Return false to cancel. */
    bool (*go_on)(void *data);
} Jobs;

/* Returns false if it was cancelled. Some jobs may then have been done and not collected. */
bool jobs_run(const Jobs *jobs);

/* Plays to the end. Returns false after an error, or with none if it was cancelled. */
bool play_as_job(Play *play, const int *cancelled, GError **error);

#endif
