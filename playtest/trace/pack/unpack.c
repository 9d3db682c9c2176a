/* Reads packs, and inserts the rows that are wanted. */
#include "playtest/trace/pack/unpack.h"

#include "playtest/trace/pack/scores.h"

/* The statement is left on its row. That holds this view of the file until the reader resets its
 * statements, so a run that starts packing meanwhile cannot take the tables away. */
static bool is_packed(Database *trace)
{
    const char *sql = "SELECT count(*) FROM sqlite_schema WHERE name = 'packed_samples'";
    sqlite3_stmt *row = database_query(trace, sql, "");
    return database_next(trace, row) && sqlite3_column_int(row, 0) > 0;
}

/* Returns false if the trace is plain. */
static bool begin_unpacking(Database *trace)
{
    if (!is_packed(trace)) {
        return false;
    }
    database_script(trace, "SAVEPOINT unpacking");
    const char *sql = "SELECT count(*) FROM sqlite_temp_schema";
    if (database_number(trace, database_query(trace, sql, "")) == 0) {
        for (BulkTable table = 0; table < BULK_COUNT; table++) {
            database_make_temporary(trace, bulk_name(table));
        }
        database_script(trace, "CREATE TEMP TABLE packs_read (number INTEGER PRIMARY KEY);"
                               "CREATE TEMP TABLE decisions_read (number INTEGER PRIMARY KEY)");
    }
    return true;
}

static void end_unpacking(Database *trace)
{
    database_script(trace, "RELEASE unpacking");
}

/* A damaged pack gives no rows. */
static Rows *column_rows(Database *trace, sqlite3_stmt *row, int column, BulkTable table)
{
    const void *data = sqlite3_column_blob(row, column);
    Rows *rows = rows_unpack(bulk_types(table), data, (size_t)sqlite3_column_bytes(row, column));
    if (!rows) {
        database_note_damage(trace, "some of its rows cannot be unpacked");
    }
    return rows ? rows : rows_new(bulk_types(table));
}

static void insert_range(Database *trace, BulkTable table, const Rows *rows, size_t first,
                         size_t end)
{
    for (size_t i = first; i < end; i++) {
        bulk_insert(trace, table, rows_at(rows, i));
    }
}

void unpack_samples(Database *trace)
{
    if (!begin_unpacking(trace)) {
        return;
    }
    const char *sql = "SELECT samples, positions, number FROM packed_samples"
                      " WHERE number > (SELECT coalesce(max(number), 0) FROM packs_read)"
                      " ORDER BY number";
    sqlite3_stmt *pack = database_query(trace, sql, "");
    while (database_next(trace, pack)) {
        for (BulkTable table = BULK_SAMPLE; table < BULK_COUNT; table++) {
            g_autoptr(Rows) rows = column_rows(trace, pack, (int)(table - BULK_SAMPLE), table);
            insert_range(trace, table, rows, 0, rows->count);
        }
        DATABASE_RUN(trace, "INSERT INTO packs_read VALUES (?)", "i",
                     (int64_t)sqlite3_column_int64(pack, 2));
    }
    end_unpacking(trace);
}

/* ---- Scores ---------------------------------------------------------------------------------- */

typedef struct Wanted {
    GHashTable *decisions; /* a set of their numbers */
    const char *id;        /* null for every candidate, with its reasons and parts */
} Wanted;

static bool is_wanted(const Wanted *wanted, const RowCell *candidate)
{
    const char *what = candidate[CANDIDATE_WHAT].text;
    size_t length = wanted->id ? strlen(wanted->id) : 0;
    if (wanted->id && !(what && g_ascii_strncasecmp(what, wanted->id, length) == 0 &&
                        (what[length] == '\0' || what[length] == '.'))) {
        return false;
    }
    return g_hash_table_contains(wanted->decisions, &candidate[CANDIDATE_DECISION].integer);
}

static void unpack_scores(Database *trace, sqlite3_stmt *pack, const Wanted *wanted)
{
    g_autoptr(Rows) candidates = column_rows(trace, pack, 0, BULK_CANDIDATE);
    g_autoptr(Rows) reasons = column_rows(trace, pack, 1, BULK_REASON);
    g_autoptr(Rows) parts = column_rows(trace, pack, 2, BULK_PART);
    g_autoptr(TraceCurves) curves = trace_curves_new(trace);
    ScoredRows scored = {.reasons = reasons};
    for (size_t i = 0, end_part = 0; i < candidates->count; i++) {
        size_t first_part = end_part;
        scored.candidate = rows_at(candidates, i);
        scored.first = scored.end;
        scored.end = bulk_end_of_candidate(reasons, scored.first, scored.candidate);
        end_part = bulk_end_of_candidate(parts, first_part, scored.candidate);
        if (!is_wanted(wanted, scored.candidate)) {
            continue;
        }
        scores_work_out(curves, scored);
        bulk_insert(trace, BULK_CANDIDATE, scored.candidate);
        if (!wanted->id) {
            insert_range(trace, BULK_REASON, reasons, scored.first, scored.end);
            insert_range(trace, BULK_PART, parts, first_part, end_part);
        }
    }
}

/* `row` gives the numbers of decisions, in order. */
static void unpack_wanted(Database *trace, sqlite3_stmt *row, const char *id)
{
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(int64_t));
    while (database_next(trace, row)) {
        g_array_append_vals(numbers, &(int64_t){sqlite3_column_int64(row, 0)}, 1);
    }
    g_autoptr(GHashTable) decisions = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < numbers->len; i++) {
        g_hash_table_add(decisions, &g_array_index(numbers, int64_t, i));
    }
    const char *sql = "SELECT candidates, reasons, parts, last_decision FROM packed_scores"
                      " WHERE last_decision >= ? ORDER BY last_decision LIMIT 1";
    int64_t covered = 0;
    for (guint i = 0; i < numbers->len; i++) {
        int64_t number = g_array_index(numbers, int64_t, i);
        sqlite3_stmt *pack = number > covered ? database_query(trace, sql, "i", number) : NULL;
        if (pack && database_next(trace, pack)) {
            covered = sqlite3_column_int64(pack, 3);
            unpack_scores(trace, pack, &(Wanted){decisions, id});
        }
    }
}

void unpack_decision(Database *trace, int64_t decision)
{
    /* The editor asks about the same one many times a second. */
    const char *sql = "SELECT ?1 WHERE ?1 NOT IN decisions_read";
    if (begin_unpacking(trace)) {
        unpack_wanted(trace, database_query(trace, sql, "i", decision), NULL);
        DATABASE_RUN(trace, "INSERT OR IGNORE INTO decisions_read VALUES (?)", "i", decision);
        end_unpacking(trace);
    }
}

void unpack_candidates(Database *trace, int64_t entity, const char *id)
{
    const char *sql = "SELECT number FROM decision WHERE entity = ? ORDER BY number";
    if (begin_unpacking(trace)) {
        if (id) {
            unpack_wanted(trace, database_query(trace, sql, "i", entity), id);
        }
        end_unpacking(trace);
    }
}
