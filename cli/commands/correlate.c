/* mien correlate: prints a table of correlations between traits. */
#include "analysis/correlate/moments.h"
#include "cli/commands/commands.h"
#include "cli/selection.h"

#include <math.h>

enum { PAGE_WIDTH = 100, NUMBER_WIDTH = 5, GAP = 2 };

typedef struct Table {
    const Moments *moments;
    const GArray *rows;
    const GArray *columns;
} Table;

static void write_ids(Json *json, const char *key, const GArray *traits)
{
    json_open(json, key, '[');
    for (guint i = 0; i < traits->len; i++) {
        json_text(json, NULL, catalog_at(traits, i)->text);
    }
    json_close(json, ']');
}

static void write_table(const Table *table)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    json_number(&json, "count", table->moments->count);
    write_ids(&json, "rows", table->rows);
    write_ids(&json, "columns", table->columns);
    json_open(&json, "correlations", '{');
    for (guint row = 0; row < table->rows->len; row++) {
        json_open(&json, catalog_at(table->rows, row)->text, '{');
        for (guint column = 0; column < table->columns->len; column++) {
            json_number(&json, catalog_at(table->columns, column)->text,
                        moments_correlation(table->moments, row, column));
        }
        json_close(&json, '}');
    }
    json_close(&json, '}');
    json_close(&json, '}');
}

/* A heading takes two lines: the model and its dot, then the rest. This is the first line's
 * length. */
static int model_length(const char *id)
{
    const char *dot = strchr(id, '.');
    return dot ? (int)(dot - id) + 1 : 0;
}

static int column_width(const Table *table, guint column)
{
    const char *id = catalog_at(table->columns, column)->text;
    int heading = MAX(model_length(id), (int)strlen(id) - model_length(id));
    return GAP + MAX(heading, NUMBER_WIDTH);
}

static void print_headings(const Table *table, int margin, guint first, guint end)
{
    printf("\n%*s", margin, "");
    for (guint column = first; column < end; column++) {
        const char *id = catalog_at(table->columns, column)->text;
        printf("%*.*s", column_width(table, column), model_length(id), id);
    }
    printf("\n%*s", margin, "");
    for (guint column = first; column < end; column++) {
        const char *id = catalog_at(table->columns, column)->text;
        printf("%*s", column_width(table, column), id + model_length(id));
    }
    putchar('\n');
}

/* Returns whether any cell was undefined. */
static bool print_cells(const Table *table, int margin, guint first, guint end)
{
    bool any_undefined = false;
    for (guint row = 0; row < table->rows->len; row++) {
        print_padded(catalog_at(table->rows, row)->text, margin);
        for (guint column = first; column < end; column++) {
            double value = moments_correlation(table->moments, row, column);
            if (isnan(value)) {
                printf("%*s", column_width(table, column), "-");
                any_undefined = true;
            } else {
                printf("%*.2f", column_width(table, column), fabs(value) < 0.005 ? 0 : value);
            }
        }
        putchar('\n');
    }
    return any_undefined;
}

static void print_table(const Table *table)
{
    int margin = 0;
    for (guint row = 0; row < table->rows->len; row++) {
        margin = MAX(margin, (int)strlen(catalog_at(table->rows, row)->text));
    }
    printf("Correlations over %u characters\n", table->moments->count);
    bool any_undefined = false;
    for (guint first = 0, end = 0; first < table->columns->len; first = end) {
        int width = margin + column_width(table, end++);
        while (end < table->columns->len && width + column_width(table, end) <= PAGE_WIDTH) {
            width += column_width(table, end++);
        }
        print_headings(table, margin, first, end);
        any_undefined |= print_cells(table, margin, first, end);
    }
    if (any_undefined) {
        puts("\n- undefined: one of the two traits is the same in everyone");
    }
}

static ExitCode gather(Moments *moments, const Preview *preview, const Table *table)
{
    mien_status status = moments_gather(moments, preview, table->rows, table->columns);
    if (status == MIEN_OK && moments->count < 2) {
        complain("a correlation needs at least two characters, and there %s; draw some with "
                 "--population ID --count N",
                 moments->count == 1 ? "is one" : "are none");
        return EXIT_CONTENT;
    }
    return check_preview_status(status);
}

ExitCode run_correlate(Invocation *invocation)
{
    g_auto(Selection) selection = {.default_count = 5000};
    g_auto(GStrv) with = NULL;
    g_autofree char *output = NULL;
    gboolean as_csv = false;
    const GOptionEntry entries[] = {
        LIST_OPTION("with", &with, "The columns, named like --trait's rows; by default the same",
                    "NAME"),
        {"csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, "Print CSV, as 'mien fit' reads it", NULL},
        TEXT_OPTION("output", 'o', &output, "Write that CSV to this file", "OUT"),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!selection_begin(&selection, invocation, entries)) {
        return invocation->early_exit;
    }
    const mien_blob *blob = selection.preview.blob;
    g_autoptr(GArray) rows = select_traits(blob, selection.traits);
    g_autoptr(GArray) columns = rows ? select_traits(blob, with ? with : selection.traits) : NULL;
    if (!columns) {
        return EXIT_USAGE;
    }
    if ((uint64_t)rows->len * columns->len > MOST_CORRELATIONS) {
        return complain("%u rows by %u columns is past the limit of %d cells; choose fewer with "
                        "--trait and --with",
                        rows->len, columns->len, MOST_CORRELATIONS);
    }
    g_autoptr(Moments) moments = moments_new(rows->len, columns->len);
    Table table = {moments, rows, columns};
    ExitCode code = gather(moments, &selection.preview, &table);
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    if (as_csv || output) {
        g_autofree char *text = correlations_csv(moments, rows, columns);
        return finish_with_text(invocation, output, FILE_CORRELATIONS, text);
    }
    (invocation->json ? write_table : print_table)(&table);
    return EXIT_FINE;
}
