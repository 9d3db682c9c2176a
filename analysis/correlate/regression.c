/* Stepwise least squares by the sweep operator. */
#include "analysis/correlate/regression.h"

#include <math.h>

/* A variable is collinear if the predictors leave less than this share of its variance unexplained.
 * Its weight would only fit rounding errors. */
#define COLLINEAR 1e-6

static double *cell(const Regression *regression, uint32_t row, uint32_t column)
{
    return &regression->cells[(size_t)row * regression->size + column];
}

Regression *regression_new(const Moments *moments)
{
    uint32_t size = moments->rows.size;
    Regression *regression = g_new0(Regression, 1);
    *regression = (Regression){size, g_new0(double, (size_t)(size)*size), g_new0(bool, size)};
    for (uint32_t row = 0; row < size; row++) {
        for (uint32_t column = 0; column < size; column++) {
            double correlation = moments_correlation(moments, row, column);
            *cell(regression, row, column) = isnan(correlation) ? 0 : correlation;
        }
    }
    return regression;
}

void regression_free(Regression *regression)
{
    g_free(regression->cells);
    g_free(regression->is_predictor);
    g_free(regression);
}

void regression_assume(Regression *regression, uint32_t a, uint32_t b, double correlation)
{
    *cell(regression, a, b) = correlation;
    *cell(regression, b, a) = correlation;
}

/* Makes the variable a predictor, or if it is one, removes it. */
static void sweep(Regression *regression, uint32_t pivot)
{
    double divisor = *cell(regression, pivot, pivot);
    for (uint32_t row = 0; row < regression->size; row++) {
        double factor = *cell(regression, row, pivot) / divisor;
        for (uint32_t column = 0; row != pivot && column < regression->size; column++) {
            if (column != pivot) {
                *cell(regression, row, column) -= factor * *cell(regression, pivot, column);
            }
        }
    }
    double scale = (regression->is_predictor[pivot] ? -1 : 1) / divisor;
    for (uint32_t other = 0; other < regression->size; other++) {
        regression_assume(regression, other, pivot, *cell(regression, other, pivot) * scale);
    }
    *cell(regression, pivot, pivot) = -1 / divisor;
    regression->is_predictor[pivot] = !regression->is_predictor[pivot];
}

bool regression_add(Regression *regression, uint32_t variable)
{
    if (regression_unexplained(regression, variable) < COLLINEAR) {
        return false;
    }
    sweep(regression, variable);
    return true;
}

void regression_remove(Regression *regression, uint32_t predictor)
{
    sweep(regression, predictor);
}

double regression_weight(const Regression *regression, uint32_t predictor, uint32_t variable)
{
    return regression->is_predictor[predictor] ? *cell(regression, predictor, variable) : 0;
}

double regression_unexplained(const Regression *regression, uint32_t variable)
{
    return *cell(regression, variable, variable);
}

double regression_loss(const Regression *regression, uint32_t predictor, uint32_t variable)
{
    double weight = regression_weight(regression, predictor, variable);
    return weight * weight / -*cell(regression, predictor, predictor);
}
