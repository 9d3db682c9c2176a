/* Least squares on a correlation matrix, by the sweep operator, so that predictors can come and go
 * one at a time. Every variable is in units of its own standard deviation. */
#ifndef ANALYSIS_CORRELATE_REGRESSION_H
#define ANALYSIS_CORRELATE_REGRESSION_H

#include "analysis/correlate/moments.h"

typedef struct Regression {
    uint32_t size;
    double *cells;
    bool *is_predictor;
} Regression;

/* `moments` has the same variables on both sides. A constant one correlates with nothing. */
Regression *regression_new(const Moments *moments);
void regression_free(Regression *regression);

/* Replaces a measured correlation. Only before the first predictor is added. */
void regression_assume(Regression *regression, uint32_t a, uint32_t b, double correlation);

/* False, changing nothing, if the predictors so far already determine the variable. */
bool regression_add(Regression *regression, uint32_t variable);
void regression_remove(Regression *regression, uint32_t predictor);

/* Of a variable that is not a predictor: a predictor's weight in the best guess at it, and the
 * share of its variance that the guess leaves. */
double regression_weight(const Regression *regression, uint32_t predictor, uint32_t variable);
double regression_unexplained(const Regression *regression, uint32_t variable);

/* How much more would be left unexplained without this predictor. */
double regression_loss(const Regression *regression, uint32_t predictor, uint32_t variable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regression, regression_free)

#endif
