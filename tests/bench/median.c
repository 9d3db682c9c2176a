#include "tests/bench/bench.h"

#include <stdlib.h>

static int compare_samples(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[count / 2];
}
