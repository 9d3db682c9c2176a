#include "cli/json.h"
#include "tests/bench/bench.h"

#include <math.h>
#include <stdio.h>

void table_heading(const Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!table->is_json) {
        printf("\n%s\n", text);
    }
}

/* What the target is a bound on. */
static double figure_of(const Row *row)
{
    if (row->comparison == BY_ITSELF) {
        return row->measured;
    }
    return row->comparison == TIMES_AS_FAST ? row->reference / row->measured
                                            : row->measured / row->reference;
}

static bool is_reached(const Row *row)
{
    return row->comparison == TIMES_AS_FAST ? figure_of(row) >= row->target
                                            : figure_of(row) <= row->target;
}

static void print_json(const Row *row)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    json_text(&json, "id", row->id);
    json_text(&json, "work", row->work);
    json_number(&json, "measured", row->measured);
    json_text(&json, "unit", row->unit);
    if (row->comparison != BY_ITSELF) {
        json_text(&json, "against", row->against);
        json_number(&json, "reference", row->reference);
        json_number(&json, "ratio", figure_of(row));
    }
    if (row->target > 0) {
        json_number(&json, row->comparison == TIMES_AS_FAST ? "at_least" : "at_most", row->target);
        json_bool(&json, "reached", is_reached(row));
    }
    json_close(&json, '}');
}

/* Enough for three figures. */
static int decimals_for(double value)
{
    return value > 0 ? (int)CLAMP(2 - floor(log10(value)), 0, 4) : 0;
}

static void print_text(const Row *row)
{
    printf("  %-42s %8.*f %-5s", row->work, decimals_for(row->measured), row->measured, row->unit);
    if (row->comparison != BY_ITSELF) {
        printf(" %-22s %8.*f %7.2f x %s", row->against, decimals_for(row->reference),
               row->reference, figure_of(row),
               row->comparison == TIMES_AS_FAST ? "as fast" : "as much");
    }
    if (row->target > 0) {
        printf("  (%s %g%s)", row->comparison == TIMES_AS_FAST ? "at least" : "at most",
               row->target, is_reached(row) ? "" : ": MISSED");
    }
    printf("\n");
}

void table_add(const Table *table, const Row *row)
{
    (table->is_json ? print_json : print_text)(row);
    (void)fflush(stdout);
}
