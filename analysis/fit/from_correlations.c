/* Finds weights from target correlations.
 *
 * With R the correlations among the columns and r a row of targets, the weights b = R^-1 r on the
 * standardised columns explain r.b of a unit variance. The rest comes from the part of the trait's
 * own leaves that the columns do not predict. */
#include "analysis/fit/parts.h"
#include "compiler/source/number.h"

#include <math.h>

/* Targets are rounded, so a row that explains everything may seem to explain a little more. */
#define ROUNDING_SLACK 0.01

/* A round that improves the fit by less than this is idle. The search ends after PATIENCE idle
 * rounds in a row. */
#define SMALLEST_GAIN 1e-4

enum { MAX_ROUNDS = 20, PATIENCE = 3 };

/* One row of the table. Its variables are the columns that it has targets for, then the weighted
 * sum of its own leaves, then the trait itself. An own leaf is one that no column is built on. */
typedef struct Row {
    FittedTrait *fitted;
    uint32_t columns;
    double *blend;  /* each link's weight in the sum of own leaves */
    double *values; /* one character's variables */
    Moments *moments;
    GArray *best_links;
    FittedTrait best;
} Row;

static void row_free(void *data)
{
    Row *row = data;
    g_free(row->blend);
    g_free(row->values);
    g_clear_pointer(&row->moments, moments_free);
    g_clear_pointer(&row->best_links, g_array_unref);
    g_free(row);
}

static bool is_own_leaf(const FittedTrait *fitted, const Trait *leaf)
{
    bool is_own = leaf->form == MIEN_LEAF;
    for (guint i = 0; is_own && i < fitted->links->len; i++) {
        is_own = !is_built_on(fitted_link(fitted, i)->to, leaf);
    }
    return is_own;
}

static Row *row_new(const Fit *fit, FittedTrait *fitted)
{
    Row *row = g_new0(Row, 1);
    *row = (Row){fitted, .columns = fitted->links->len};
    FOR_EACH_CHILD (node, fitted->trait->named.node, ELEMENT_LINK) {
        const Trait *to = find_trait(fit->request.compilation->project, fitted->trait->model,
                                     node_text(node, FIELD_LINK_TO, ""));
        /* A weight of 0 is a placeholder for the fit to fill in. */
        double weight = node_number(node, FIELD_LINK_WEIGHT);
        FittedLink link = {to, weight != 0 ? weight : 1, true, NAN, NAN};
        if (is_own_leaf(fitted, to)) {
            g_array_append_val(fitted->links, link);
        }
    }
    fit_make_shares(fitted);
    row->blend = g_new0(double, fitted->links->len);
    for (guint i = row->columns; i < fitted->links->len; i++) {
        row->blend[i] = fitted_link(fitted, i)->weight;
    }
    row->values = g_new0(double, row->columns + 2);
    return row;
}

/* ---- Measuring ------------------------------------------------------------------------------ */

static void measure_subject(const Subject *subject, void *rows)
{
    FOR_EACH (Row, row, (GPtrArray *)rows) {
        const FittedTrait *fitted = row->fitted;
        double own = 0;
        for (guint i = 0; i < fitted->links->len; i++) {
            double value = subject_value(subject, mien_id_of(fitted_link(fitted, i)->to->named.id));
            own += row->blend[i] * value;
            row->values[MIN(i, row->columns)] = value;
        }
        row->values[row->columns] = own;
        row->values[row->columns + 1] = subject_value(subject, mien_id_of(fitted->trait->named.id));
        moments_add(row->moments, row->values, row->values);
    }
}

static bool measure(const Fit *fit, GPtrArray *rows, const mien_blob *blob)
{
    FOR_EACH (Row, row, rows) {
        g_clear_pointer(&row->moments, moments_free);
        row->moments = moments_new(row->columns + 2, row->columns + 2);
    }
    Preview preview = fit->request.preview;
    preview.blob = blob;
    mien_status status = preview_each(&preview, measure_subject, rows);
    uint32_t count = ((const Row *)rows->pdata[0])->moments->count;
    if (status != MIEN_OK) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_CANNOT_FIT,
                    "cannot run the characters: %s", mien_status_text(status)),
             "check that `mien show` can run them");
    } else if (count < MIN_CHARACTERS) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_CANNOT_FIT,
                    "correlations cannot be measured over %u character%s", count,
                    count == 1 ? "" : "s"),
             "name a population to draw from, with --population");
    }
    return fit->diagnostics->errors == 0;
}

/* Records how far each row is from its targets, and gives the sum of each row's largest error. */
static double record_misses(const GPtrArray *rows)
{
    double total = 0;
    FOR_EACH (const Row, row, rows) {
        FittedTrait *fitted = row->fitted;
        double squares = 0;
        fitted->worst_miss = 0;
        for (uint32_t i = 0; i < row->columns; i++) {
            FittedLink *link = fitted_link(fitted, i);
            link->achieved = moments_correlation(row->moments, i, row->columns + 1);
            double miss = fabs(link->wanted - (isnan(link->achieved) ? 0 : link->achieved));
            squares += miss * miss;
            fitted->worst_miss = fmax(fitted->worst_miss, miss);
        }
        fitted->count = row->moments->count;
        fitted->rms_miss = sqrt(squares / row->columns);
        total += fitted->worst_miss;
    }
    return total;
}

/* ---- Solving -------------------------------------------------------------------------------- */

static bool add_column(const Row *row, Regression *regression, uint32_t column,
                       Diagnostics *diagnostics)
{
    if (regression_add(regression, column)) {
        return true;
    }
    const FittedTrait *fitted = row->fitted;
    const char *id = fitted_link(fitted, column)->to->named.id;
    if (moments_spread(row->moments, column) == 0) {
        hint(report(diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "%s is the same in all %u characters, so nothing can correlate with it", id,
                    row->moments->count),
             "measure over a population that varies it, or empty its cell");
    } else {
        g_autofree char *partners = collinear_partners(fitted, regression, column);
        hint(report(diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "%s is collinear with %s over these %u characters", id, partners,
                    row->moments->count),
             "their weights cannot be told apart: leave one out, or vary them separately");
    }
    return false;
}

static bool check_explained(const FittedTrait *fitted, double explained, Diagnostics *diagnostics)
{
    if (explained > 1 + ROUNDING_SLACK) {
        hint(report(diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "these correlations would explain %s%% of the variance of %s, and there is "
                    "only 100%%",
                    number_rounded(100 * explained, 1).text, fitted->trait->named.id),
             "given how the columns correlate with each other, no trait can have them all; "
             "multiplying the row by %s would do",
             number_rounded(floor(1000 / sqrt(explained)) / 1000, 3).text);
    }
    return explained <= 1 + ROUNDING_SLACK;
}

static bool solve_row(const Row *row, Diagnostics *diagnostics)
{
    const double least_own_variance = 1e-6;
    FittedTrait *fitted = row->fitted;
    uint32_t own = row->columns;
    uint32_t target = own + 1;
    g_autoptr(Regression) regression = regression_new(row->moments);
    regression_assume(regression, target, target, 1);
    for (uint32_t i = 0; i < row->columns; i++) {
        regression_assume(regression, i, target, fitted_link(fitted, i)->wanted);
    }
    for (uint32_t i = 0; i < row->columns; i++) {
        if (!add_column(row, regression, i, diagnostics)) {
            return false;
        }
    }
    double unexplained = regression_unexplained(regression, target);
    if (!check_explained(fitted, 1 - unexplained, diagnostics)) {
        return false;
    }
    fitted->explained = CLAMP(1 - unexplained, 0, 1);
    double own_variance = regression_unexplained(regression, own);
    double gain =
        own_variance > least_own_variance ? sqrt((1 - fitted->explained) / own_variance) : 0;
    for (uint32_t i = 0; i < row->columns; i++) {
        double weight =
            regression_weight(regression, i, target) - gain * regression_weight(regression, i, own);
        fitted_link(fitted, i)->weight = weight / moments_spread(row->moments, i);
    }
    double own_scale = gain > 0 ? gain / moments_spread(row->moments, own) : 0;
    for (guint i = row->columns; i < fitted->links->len; i++) {
        fitted_link(fitted, i)->weight = own_scale * row->blend[i];
    }
    if (fit_make_shares(fitted) == 0) {
        hint(report(diagnostics, fitted->place, CODE_CANNOT_FIT,
                    "every target of %s is 0, and it has no leaf of its own that varies",
                    fitted->trait->named.id),
             "link it to such a leaf, or delete the row");
        return false;
    }
    return true;
}

static bool solve_rows(const GPtrArray *rows, Diagnostics *diagnostics)
{
    bool solved = true;
    FOR_EACH (const Row, row, rows) {
        solved &= solve_row(row, diagnostics);
    }
    return solved;
}

static Compilation *compile_trial(const Fit *fit)
{
    g_autofree char *text = fit_override_text(fit);
    return fit_compile_with(fit, text);
}

static void keep_as_best(const GPtrArray *rows)
{
    FOR_EACH (Row, row, rows) {
        g_clear_pointer(&row->best_links, g_array_unref);
        row->best_links = g_array_copy(row->fitted->links);
        row->best = *row->fitted;
    }
}

/* Solves again, but moves the weights only halfway to the result. Whole steps would overshoot, by
 * more each time. */
static bool step_rows(const GPtrArray *rows)
{
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    FOR_EACH (const Row, row, rows) {
        g_autoptr(GArray) before = g_array_copy(row->fitted->links);
        if (!solve_row(row, ignored)) {
            return false;
        }
        for (guint i = 0; i < before->len; i++) {
            fitted_link(row->fitted, i)->weight += g_array_index(before, FittedLink, i).weight;
        }
        fit_make_shares(row->fitted);
    }
    return true;
}

/* If characters set a fitted trait, new weights change the columns too. So this measures with the
 * new weights and solves again, for as long as that helps. */
static bool refine(const Fit *fit, GPtrArray *rows)
{
    double least_miss = record_misses(rows);
    int idle = 0;
    keep_as_best(rows);
    for (int round = 1; round < MAX_ROUNDS && idle < PATIENCE && least_miss > SMALLEST_GAIN;
         round++) {
        g_autoptr(Compilation) trial = step_rows(rows) ? compile_trial(fit) : NULL;
        if (!trial || !trial->blob || !measure(fit, rows, trial->blob)) {
            break;
        }
        double miss = record_misses(rows);
        idle++;
        if (miss < least_miss - SMALLEST_GAIN) {
            least_miss = miss;
            idle = 0;
            keep_as_best(rows);
        }
    }
    FOR_EACH (Row, row, rows) {
        g_array_unref(row->fitted->links);
        *row->fitted = row->best;
        row->fitted->links = g_steal_pointer(&row->best_links);
    }
    return fit->diagnostics->errors == 0;
}

static void warn_if_missed(const Fit *fit, const Row *row)
{
    const double noticeable = 0.02;
    const FittedTrait *fitted = row->fitted;
    if (fitted->worst_miss < noticeable) {
        return;
    }
    Diagnostic *warning = report(fit->diagnostics, fitted->place, CODE_LOOSE_FIT,
                                 "%s misses a target correlation by %s", fitted->trait->named.id,
                                 number_rounded(fitted->worst_miss, 2).text);
    const FittedLink *last = fitted_link(fitted, fitted->links->len - 1);
    if (fitted->trait->influence_count > 0) {
        hint(warning, "its influences are added on top of the fitted links: switch them off, or "
                      "leave their share out of the targets");
    } else if (!last->is_own) {
        hint(warning, "nothing supplies the variance that the columns leave: in its definition, "
                      "link it to a leaf of its own, and vary that leaf");
    } else if (last->weight == 0) {
        hint(warning, "its own leaf %s does not vary apart from the columns: give it some noise",
             last->to->named.id);
    } else {
        hint(warning, "these characters set the trait itself, so its weights move the columns too: "
                      "measure over a population that does not");
    }
}

bool fit_correlations(Fit *fit)
{
    if (!fit_read_targets(fit) || !fit_find_replaced(fit)) {
        return false;
    }
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(row_free);
    FOR_EACH (FittedTrait, fitted, fit->traits) {
        g_ptr_array_add(rows, row_new(fit, fitted));
    }
    if (!measure(fit, rows, fit->request.compilation->blob) ||
        !solve_rows(rows, fit->diagnostics)) {
        return false;
    }
    g_autoptr(Compilation) trial = compile_trial(fit);
    if (!fit_check_trial(fit, trial) || !measure(fit, rows, trial->blob) || !refine(fit, rows)) {
        return false;
    }
    FOR_EACH (const Row, row, rows) {
        warn_if_missed(fit, row);
    }
    return true;
}
