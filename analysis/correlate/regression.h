/* Least squares on a correlation matrix. It uses the sweep operator, so that predictors can be
 * added and removed one at a time. Every variable is in units of its own standard deviation. */
#ifndef ANALYSIS_CORRELATE_REGRESSION_H
#define ANALYSIS_CORRELATE_REGRESSION_H

#include "analysis/correlate/moments.h"

typedef struct Regression {
    uint32_t size;
    double *cells;
    bool *is_predictor;
} Regression;

/* `moments` must have the same variables as rows and as columns. A constant variable is taken to
 * correlate with nothing. */
Regression *regression_new(const Moments *moments);
void regression_free(Regression *regression);

/* Replaces a measured correlation. Call it only before the first predictor is added. */
void regression_assume(Regression *regression, uint32_t a, uint32_t b, double correlation);

/* Adds a predictor. False, with nothing changed, if the other predictors already determine it. */
bool regression_add(Regression *regression, uint32_t variable);
void regression_remove(Regression *regression, uint32_t predictor);

/* For a variable that is not a predictor, these give a predictor's weight in the best estimate of
 * it, and the share of its variance that the estimate leaves unexplained. */
double regression_weight(const Regression *regression, uint32_t predictor, uint32_t variable);
double regression_unexplained(const Regression *regression, uint32_t variable);

/* Gives how much more of the variance would be unexplained without this predictor. */
double regression_loss(const Regression *regression, uint32_t predictor, uint32_t variable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regression, regression_free)

#endif
