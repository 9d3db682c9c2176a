/* Reports trials as JUnit XML, and gives the command that replays a failure. Free both with
 * g_free. */
#ifndef ANALYSIS_EXPORT_JUNIT_H
#define ANALYSIS_EXPORT_JUNIT_H

#include "playtest/sim/trial.h"

/* `sets` are the --set options that the trial was run with, or null. */
char *replay_command(const Trial *trial, uint64_t seed, char *const *sets);

/* A file whose scenarios could not be played. */
typedef struct Unplayed {
    const char *path;
    const Diagnostics *diagnostics; /* or null */
    char *cause;                    /* for when the diagnostics have no error */
} Unplayed;

/* The report has a suite for each scenario, and a case for each expectation. Each Unplayed gets a
 * suite with one error. No two cases have the same class and name. */
char *junit_text(const GPtrArray *trials, const GArray *unplayed, char *const *sets);

/* Gives the path that the trial's project was compiled from. */
const char *trial_path(const Trial *trial);

#endif
