/* Gathers rows in memory, and writes them plain or in packs. */
#include "playtest/trace/pack/packer.h"

#include "playtest/trace/pack/scores.h"
#include "trace_schema.h"

/* A larger pack is smaller for each row, and slower to read one decision from. */
enum { ROWS_IN_A_PACK = 200000 };

struct Packer {
    Database *database;
    int64_t limit;
    int64_t added;
    /* While the trace is plain these hold every row, to be packed if it passes the limit. */
    Rows *waiting[BULK_COUNT];
};

Packer *packer_new(Database *database)
{
    Packer *packer = g_new(Packer, 1);
    *packer = (Packer){database, .limit = MOST_PLAIN_ROWS};
    for (BulkTable table = 0; table < BULK_COUNT; table++) {
        packer->waiting[table] = rows_new(bulk_types(table));
    }
    return packer;
}

void packer_free(Packer *packer)
{
    for (BulkTable table = 0; table < BULK_COUNT; table++) {
        rows_free(packer->waiting[table]);
    }
    g_free(packer);
}

void packer_set_limit(Packer *packer, int64_t most_plain_rows)
{
    packer->limit = most_plain_rows;
}

static bool is_packing(const Packer *packer)
{
    return packer->limit != NEVER_PACK && packer->added > packer->limit;
}

/* Were the plain tables left, a query of them would give part of the answer as if it were all. */
static void start_packing(Database *database)
{
    database_reset_statements(database);
    for (BulkTable table = 0; table < BULK_COUNT; table++) {
        g_autofree char *sql = g_strconcat("DROP TABLE ", bulk_name(table), NULL);
        database_script(database, sql);
    }
    database_script(database, PACKED_SCHEMA);
}

void packer_add(Packer *packer, BulkTable table, ...)
{
    Rows *rows = packer->waiting[table];
    va_list values;
    va_start(values, table);
    rows_add(rows, values);
    va_end(values);
    if (packer->added++ == packer->limit) {
        start_packing(packer->database);
    }
    if (!is_packing(packer)) {
        bulk_insert(packer->database, table, rows_at(rows, rows->count - 1));
    }
    if (packer->limit == NEVER_PACK) {
        rows_clear(rows);
    }
}

static GBytes *take_pack(Packer *packer, BulkTable table)
{
    GBytes *bytes = rows_pack(packer->waiting[table]);
    rows_clear(packer->waiting[table]);
    return bytes;
}

static void write_scores(Packer *packer)
{
    const Rows *rows = packer->waiting[BULK_CANDIDATE];
    g_autoptr(TraceCurves) curves = trace_curves_new(packer->database);
    ScoredRows scored = {.reasons = packer->waiting[BULK_REASON]};
    for (size_t i = 0; i < rows->count; i++) {
        scored.candidate = rows_at(rows, i);
        scored.first = scored.end;
        scored.end = bulk_end_of_candidate(scored.reasons, scored.first, scored.candidate);
        scores_leave_out(curves, scored);
    }
    int64_t last = rows_at(rows, rows->count - 1)[CANDIDATE_DECISION].integer;
    g_autoptr(GBytes) candidates = take_pack(packer, BULK_CANDIDATE);
    g_autoptr(GBytes) reasons = take_pack(packer, BULK_REASON);
    g_autoptr(GBytes) parts = take_pack(packer, BULK_PART);
    DATABASE_RUN(packer->database, "INSERT INTO packed_scores VALUES (?, ?, ?, ?)", "ibbb", last,
                 candidates, reasons, parts);
}

static void write_samples(Packer *packer)
{
    g_autoptr(GBytes) samples = take_pack(packer, BULK_SAMPLE);
    g_autoptr(GBytes) positions = take_pack(packer, BULK_POSITION);
    DATABASE_RUN(packer->database, "INSERT INTO packed_samples VALUES (NULL, ?, ?)", "bb", samples,
                 positions);
}

void packer_flush(Packer *packer, bool at_once)
{
    Rows *const *waiting = packer->waiting;
    size_t least = at_once ? 1 : ROWS_IN_A_PACK;
    if (!is_packing(packer)) {
        return;
    }
    if (waiting[BULK_CANDIDATE]->count + waiting[BULK_REASON]->count >= least) {
        write_scores(packer);
    }
    if (waiting[BULK_SAMPLE]->count + waiting[BULK_POSITION]->count >= least) {
        write_samples(packer);
    }
}
