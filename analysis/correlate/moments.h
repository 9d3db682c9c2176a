/* Means, standard deviations and correlations, accumulated one sample at a time. */
#ifndef ANALYSIS_CORRELATE_MOMENTS_H
#define ANALYSIS_CORRELATE_MOMENTS_H

#include "playtest/sim/preview.h"

/* The running statistics of the table's rows, or of its columns. */
typedef struct Margin {
    uint32_t size;
    double *means;
    double *squares; /* sums of squared distances from the mean */
    double *steps;   /* the last sample's distances from the previous means */
} Margin;

typedef struct Moments {
    uint32_t count;
    Margin rows;
    Margin columns;
    double *products;
} Moments;

enum { MOST_CORRELATIONS = 4000000 };

Moments *moments_new(uint32_t rows, uint32_t columns);
void moments_free(Moments *moments);

void moments_add(Moments *moments, const double *row_values, const double *column_values);

/* Gives the standard deviation of a row's variable, or zero if it varies only by rounding. */
double moments_spread(const Moments *moments, uint32_t row);

/* Gives NaN if either variable is constant. */
double moments_correlation(const Moments *moments, uint32_t row, uint32_t column);

/* Adds each character of the preview as a sample. `rows` and `columns` are arrays of mien_info. */
mien_status moments_gather(Moments *moments, const Preview *preview, const GArray *rows,
                           const GArray *columns);

/* Gives the correlations as a table that `mien fit` can read. */
char *correlations_csv(const Moments *moments, const GArray *rows, const GArray *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Moments, moments_free)

#endif
