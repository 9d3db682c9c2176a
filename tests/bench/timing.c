#include "tests/bench/bench.h"

#include <stdlib.h>
#include <time.h>

double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_samples(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(double *samples, size_t count, double percent)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[MIN((size_t)((double)count * percent / 100), count - 1)];
}

double median(double *samples, size_t count)
{
    return percentile(samples, count, 50);
}
