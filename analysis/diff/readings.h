/* Measures one version with one seed. */
#ifndef ANALYSIS_DIFF_READINGS_H
#define ANALYSIS_DIFF_READINGS_H

#include "analysis/diff/diff.h"

/* Its names belong to the compilation. */
typedef struct Reading {
    FigureName name;
    double value;
} Reading;

/* These return an array of Reading, or null after an error or if they were cancelled. */
GArray *measure_scenario(const Compilation *compilation, const Scenario *scenario, uint64_t seed,
                         const int *cancelled, GError **error);
GArray *measure_populations(const Compilation *compilation, uint64_t seed, GError **error);

#endif
