#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <glib.h>
#include <stdbool.h>

/* Sorts the samples. */
double median(double *samples, size_t count);

/* Each prints its figures, and gives false if the work came out wrong. */
bool bench_choose(void);
bool bench_minds(void);

#endif
