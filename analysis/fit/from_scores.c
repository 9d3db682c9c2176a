/* Finds weights from scores. It runs least squares over every candidate trait, and then drops the
 * negligible ones one at a time. */
#include "analysis/fit/parts.h"
#include "analysis/fit/score_table.h"

#include <math.h>

static uint32_t column_of(const Fit *fit, const Trait *trait)
{
    uint32_t column = 0;
    while (fit->columns[column] != trait) {
        column++;
    }
    return column;
}

/* The variables are the candidates, then the score. */
static Moments *gather(const ScoreTable *scores, const double *predictors, uint32_t column)
{
    uint32_t count = scores->candidates->len;
    Moments *moments = moments_new(count + 1, count + 1);
    g_autofree double *values = g_new0(double, count + 1);
    for (uint32_t row = 0; row < scores->row_count; row++) {
        memcpy(values, predictors + (size_t)row * count, count * sizeof *values);
        values[count] = score_table_at(scores, row, column);
        if (!isnan(values[count])) {
            moments_add(moments, values, values);
        }
    }
    return moments;
}

static bool check_enough(const Fit *fit, const FittedTrait *fitted, const Moments *moments)
{
    uint32_t score = fitted->links->len;
    uint32_t varying = 0;
    for (uint32_t i = 0; i < score; i++) {
        varying += moments_spread(moments, i) > 0;
    }
    /* Beyond one score for each weight, the offset needs one, and another lets a bad fit show. */
    uint32_t needed = MAX(varying + 2, MIN_CHARACTERS);
    if (moments->count < needed) {
        hint(report(fit->diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "%s has %u scores, too few to weigh %u traits", fitted->trait->named.id,
                    moments->count, varying),
             "give at least %u scores, or name fewer traits with --from", needed);
        return false;
    }
    if (moments_spread(moments, score) == 0) {
        hint(report(fit->diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "every score of %s is the same", fitted->trait->named.id),
             "weights come from how the scores differ: delete the column, or add other characters");
        return false;
    }
    return true;
}

/* Adds each candidate that is not collinear as a predictor, and gives how many were added. */
static uint32_t add_candidates(const Fit *fit, const FittedTrait *fitted, const Moments *moments,
                               Regression *regression)
{
    uint32_t added = 0;
    for (uint32_t i = 0; i < fitted->links->len; i++) {
        if (regression_add(regression, i)) {
            added++;
        } else if (moments_spread(moments, i) > 0) {
            g_autofree char *partners = collinear_partners(fitted, regression, i);
            hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_LOOSE_FIT,
                        "%s is collinear with %s in these characters, and is left out",
                        fitted_link(fitted, i)->to->named.id, partners),
                 "the scores cannot tell their weights apart: choose among them with --from");
        }
    }
    return added;
}

/* Gives the least useful predictor whose weight is tiny beside the largest, or that explains no
 * more than chance would by the Bayesian information criterion. MIEN_NONE if there is none. */
static uint32_t find_negligible(const Regression *regression, double drop, uint32_t samples,
                                uint32_t predictors)
{
    uint32_t score = regression->size - 1;
    double largest = 0;
    for (uint32_t i = 0; i < score; i++) {
        largest = fmax(largest, fabs(regression_weight(regression, i, score)));
    }
    double noise = regression_unexplained(regression, score) / (samples - predictors - 1);
    uint32_t found = MIEN_NONE;
    double least_loss = INFINITY;
    for (uint32_t i = 0; i < score; i++) {
        double loss =
            regression->is_predictor[i] ? regression_loss(regression, i, score) : INFINITY;
        bool is_tiny = fabs(regression_weight(regression, i, score)) < drop * largest;
        if (loss < least_loss && (is_tiny || loss < noise * log(samples))) {
            found = i;
            least_loss = loss;
        }
    }
    return found;
}

static void take_weights(FittedTrait *fitted, const Moments *moments, const Regression *regression)
{
    uint32_t score = fitted->links->len;
    fitted->count = moments->count;
    fitted->explained = CLAMP(1 - regression_unexplained(regression, score), 0, 1);
    fitted->offset = moments->rows.means[score];
    for (uint32_t i = 0; i < score; i++) {
        if (regression->is_predictor[i]) {
            double weight = regression_weight(regression, i, score) *
                            moments_spread(moments, score) / moments_spread(moments, i);
            fitted_link(fitted, i)->weight = weight;
            fitted->offset -= weight * moments->rows.means[i];
        }
    }
    fitted->scale = fit_make_shares(fitted);
    for (uint32_t i = score; i-- > 0;) {
        if (fitted_link(fitted, i)->weight == 0) {
            g_array_remove_index(fitted->links, i);
        }
    }
}

static void fit_one(const Fit *fit, FittedTrait *fitted, const ScoreTable *scores,
                    const double *predictors)
{
    FOR_EACH (const Trait, candidate, scores->candidates) {
        FittedLink link = {candidate, .wanted = NAN, .achieved = NAN};
        g_array_append_val(fitted->links, link);
    }
    g_autoptr(Moments) moments = gather(scores, predictors, column_of(fit, fitted->trait));
    if (!check_enough(fit, fitted, moments)) {
        return;
    }
    g_autoptr(Regression) regression = regression_new(moments);
    uint32_t left = add_candidates(fit, fitted, moments, regression);
    for (double drop = fit->request.drop; drop > 0 && left > 0; left--) {
        uint32_t negligible = find_negligible(regression, drop, moments->count, left);
        if (negligible == MIEN_NONE) {
            break;
        }
        regression_remove(regression, negligible);
    }
    take_weights(fitted, moments, regression);
    if (fitted->links->len == 0) {
        hint(report(fit->diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "none of the %u traits tried explains the scores of %s better than chance",
                    scores->candidates->len, fitted->trait->named.id),
             "check that each score is beside the right id, or try other traits with --from");
    }
}

static void record_misses(const Fit *fit, const ScoreTable *scores, const double *readings,
                          guint index)
{
    FittedTrait *fitted = fit->traits->pdata[index];
    uint32_t column = column_of(fit, fitted->trait);
    double squares = 0;
    for (uint32_t row = 0; row < scores->row_count; row++) {
        double reading = readings[(size_t)row * fit->traits->len + index];
        double miss = fabs(reading - score_table_at(scores, row, column));
        if (!isnan(miss)) {
            squares += miss * miss;
            fitted->worst_miss = fmax(fitted->worst_miss, miss);
        }
    }
    fitted->rms_miss = sqrt(squares / fitted->count);
}

static bool verify(const Fit *fit, const ScoreTable *scores)
{
    g_autofree char *text = fit_override_text(fit);
    g_autoptr(Compilation) trial = fit_compile_with(fit, text);
    if (!fit_check_trial(fit, trial)) {
        return false;
    }
    g_autoptr(GPtrArray) traits = g_ptr_array_new();
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        g_ptr_array_add(traits, (void *)fitted->trait);
    }
    g_autofree double *readings = score_table_run(fit, scores, trial->blob, traits);
    for (guint i = 0; readings && i < traits->len; i++) {
        record_misses(fit, scores, readings, i);
    }
    return readings != NULL;
}

bool fit_scores(Fit *fit)
{
    g_autoptr(ScoreTable) scores = score_table_read(fit);
    if (!scores || !fit_find_replaced(fit)) {
        return false;
    }
    g_autofree double *predictors =
        score_table_run(fit, scores, fit->request.compilation->blob, scores->candidates);
    if (!predictors) {
        return false;
    }
    FOR_EACH (FittedTrait, fitted, fit->traits) {
        fit_one(fit, fitted, scores, predictors);
    }
    return fit->diagnostics->errors == 0 && verify(fit, scores);
}
