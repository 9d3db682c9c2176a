#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "compiler/driver.h"

#include <glib.h>
#include <stdbool.h>

/* ---- Timing: timing.c ----------------------------------------------------------------------- */

/* Milliseconds since some moment, to the nanosecond. */
double clock_ms(void);

/* Each sorts the samples. */
double median(double *samples, size_t count);
double percentile(double *samples, size_t count, double percent);

/* ---- The table of figures: table.c ---------------------------------------------------------- */

typedef enum Comparison {
    TIMES_AS_FAST, /* the ratio is reference / measured, and the target its least */
    TIMES_AS_MUCH, /* the ratio is measured / reference, and the target its most */
    BY_ITSELF      /* there is no reference, and the target is the most that may be measured */
} Comparison;

typedef struct Row {
    const char *id; /* its group, a dot and a name: the same in every release */
    const char *work;
    double measured;
    const char *unit; /* of both figures */
    Comparison comparison;
    const char *against;
    double reference;
    double target; /* or zero for none */
} Row;

typedef struct Table {
    bool is_json; /* an object on each line, and no headings */
} Table;

void table_heading(const Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void table_add(const Table *table, const Row *row);

/* ---- Shared work ---------------------------------------------------------------------------- */

/* Milliseconds for one decision of the choosing benchmark's plain C. */
double plain_decision_ms(void);

/* Each is null, with the reason printed, unless it gives a blob. */
Compilation *compile_example(const char *name);
Compilation *compile_text(const char *source);

/* ---- The benchmarks. Each adds its rows, and gives false if the work came out wrong. -------- */

bool bench_choose(const Table *table);
bool bench_plan(const Table *table);
bool bench_city(const Table *table);
bool bench_dormant(const Table *table);
bool bench_crowds(const Table *table);
bool bench_minds(const Table *table);
bool bench_recording(const Table *table);
bool bench_train(const Table *table);
bool bench_compile(const Table *table);
bool bench_extremes(const Table *table);

#endif
