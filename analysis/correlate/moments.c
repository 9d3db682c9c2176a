/* Accumulates means, variances and covariances, and writes correlations as CSV. */
#include "analysis/correlate/moments.h"

#include "compiler/source/number.h"

#include <math.h>

/* A linked trait that is held at one value still varies in the last bits of its float. A standard
 * deviation below this is taken to be zero. */
#define ROUNDING_SPREAD 2e-7

enum { CSV_DECIMALS = 4 };

static Margin margin_new(uint32_t size)
{
    return (Margin){size, g_new0(double, size), g_new0(double, size), g_new0(double, size)};
}

static void margin_clear(Margin *margin)
{
    g_free(margin->means);
    g_free(margin->squares);
    g_free(margin->steps);
}

Moments *moments_new(uint32_t rows, uint32_t columns)
{
    Moments *moments = g_new0(Moments, 1);
    moments->rows = margin_new(rows);
    moments->columns = margin_new(columns);
    moments->products = g_new0(double, (size_t)(rows)*columns);
    return moments;
}

void moments_free(Moments *moments)
{
    margin_clear(&moments->rows);
    margin_clear(&moments->columns);
    g_free(moments->products);
    g_free(moments);
}

/* This is Welford's update. Sums of raw squares would lose a small variance around a large mean. */
static void margin_add(Margin *margin, const double *values, uint32_t count)
{
    for (uint32_t i = 0; i < margin->size; i++) {
        margin->steps[i] = values[i] - margin->means[i];
        margin->means[i] += margin->steps[i] / count;
        margin->squares[i] += margin->steps[i] * (values[i] - margin->means[i]);
    }
}

void moments_add(Moments *moments, const double *row_values, const double *column_values)
{
    uint32_t count = ++moments->count;
    margin_add(&moments->rows, row_values, count);
    margin_add(&moments->columns, column_values, count);
    double *product = moments->products;
    for (uint32_t row = 0; row < moments->rows.size; row++) {
        double step = moments->rows.steps[row] * (count - 1) / count;
        for (uint32_t column = 0; column < moments->columns.size; column++) {
            *product++ += step * moments->columns.steps[column];
        }
    }
}

static double margin_spread(const Margin *margin, uint32_t index, uint32_t count)
{
    double spread = count > 0 ? sqrt(margin->squares[index] / count) : 0;
    return spread > ROUNDING_SPREAD ? spread : 0;
}

double moments_spread(const Moments *moments, uint32_t row)
{
    return margin_spread(&moments->rows, row, moments->count);
}

double moments_correlation(const Moments *moments, uint32_t row, uint32_t column)
{
    double spreads =
        moments_spread(moments, row) * margin_spread(&moments->columns, column, moments->count);
    if (spreads == 0) {
        return NAN;
    }
    double product = moments->products[(size_t)row * moments->columns.size + column];
    return CLAMP(product / moments->count / spreads, -1, 1);
}

typedef struct Gatherer {
    Moments *moments;
    const GArray *rows;
    const GArray *columns;
    double *row_values;
    double *column_values;
} Gatherer;

static void read_values(const Subject *subject, const GArray *traits, double *values)
{
    for (guint i = 0; i < traits->len; i++) {
        values[i] = subject_value(subject, catalog_at(traits, i)->id);
    }
}

static void gather_subject(const Subject *subject, void *data)
{
    Gatherer *gatherer = data;
    read_values(subject, gatherer->rows, gatherer->row_values);
    read_values(subject, gatherer->columns, gatherer->column_values);
    moments_add(gatherer->moments, gatherer->row_values, gatherer->column_values);
}

mien_status moments_gather(Moments *moments, const Preview *preview, const GArray *rows,
                           const GArray *columns)
{
    g_autofree double *row_values = g_new0(double, rows->len);
    g_autofree double *column_values = g_new0(double, columns->len);
    Gatherer gatherer = {moments, rows, columns, row_values, column_values};
    return preview_each(preview, gather_subject, &gatherer);
}

char *correlations_csv(const Moments *moments, const GArray *rows, const GArray *columns)
{
    GString *out = g_string_new("trait");
    for (guint column = 0; column < columns->len; column++) {
        g_string_append_printf(out, ",%s", catalog_at(columns, column)->text);
    }
    for (guint row = 0; row < rows->len; row++) {
        g_string_append_printf(out, "\n%s", catalog_at(rows, row)->text);
        for (guint column = 0; column < columns->len; column++) {
            double value = moments_correlation(moments, row, column);
            g_string_append_printf(out, ",%s",
                                   isnan(value) ? "NA" : number_rounded(value, CSV_DECIMALS).text);
        }
    }
    g_string_append_c(out, '\n');
    return g_string_free(out, false);
}
