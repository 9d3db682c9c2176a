/* Reads the story's lines from a trace, with a filter. */
#include "playtest/trace/read/event_log.h"

/* clang-format off */
#define WANTED \
    "SELECT * FROM notice INDEXED BY notice_told WHERE story IS NOT NULL" \
    " AND (?2 IS NULL OR instr(lower(story), lower(?2)) OR what = ?2)" \
    " AND (?3 IS NULL OR ?3 IN (entity, target))"

/* An event that an action caused is traced back to that action, so that the line can be asked
 * about. */
static const char LINES[] =
    "SELECT n.number, n.time, n.entity, n.story, n.kind = 'refused',"
    "  (SELECT id FROM definition d WHERE d.kind IN ('action', 'line') AND d.id = CASE"
    "   WHEN n.kind IN ('perform', 'failed', 'refused', 'say') THEN n.what"
    "   WHEN n.kind = 'event' THEN n.cause END)"
    " FROM (SELECT * FROM (" WANTED " AND time <= ?1 ORDER BY time DESC, number DESC LIMIT ?4)"
    "       UNION ALL"
    "       SELECT * FROM (" WANTED " AND time > ?1 ORDER BY time, number LIMIT ?5)) n"
    " ORDER BY n.number";
/* clang-format on */

EventLog *event_log_read(Database *trace, mien_time time, const char *search, int64_t entity)
{
    EventLog *event_log = g_new(EventLog, 1);
    Pool *pool = pool_new();
    *event_log = (EventLog){g_ptr_array_new(), g_ptr_array_new(), pool};
    sqlite3_stmt *row =
        database_query(trace, LINES, "itnii", time, search && *search ? search : NULL, entity,
                       (int64_t)LINES_BEFORE, (int64_t)LINES_AFTER);
    while (database_next(trace, row)) {
        StoryLine line = {.number = sqlite3_column_int64(row, 0),
                          .time = column_time(row, 1),
                          .entity = column_entity(row, 2),
                          .text = column_label(pool, row, 3),
                          .was_refused = sqlite3_column_int(row, 4),
                          .action = column_copy(pool, row, 5)};
        g_ptr_array_add(event_log->lines, pool_copy(pool, &line, sizeof line));
    }
    row = database_query(trace, "SELECT name, failure FROM expectation", "");
    while (database_next(trace, row)) {
        Verdict verdict = {column_label(pool, row, 0), column_copy(pool, row, 1)};
        g_ptr_array_add(event_log->verdicts, pool_copy(pool, &verdict, sizeof verdict));
    }
    database_reset_statements(trace);
    return event_log;
}

void event_log_free(EventLog *event_log)
{
    g_ptr_array_unref(event_log->lines);
    g_ptr_array_unref(event_log->verdicts);
    pool_free(event_log->pool);
    g_free(event_log);
}

mien_time event_log_next(Database *trace, mien_time time, const char *search, int64_t entity)
{
    const char *sql = "SELECT time FROM (" WANTED " AND time > ?1 ORDER BY time LIMIT 1)";
    mien_time next = database_number(
        trace, database_query(trace, sql, "itn", time, search && *search ? search : NULL, entity));
    return CLAMP(next, 0, MIEN_MAX_TIME);
}
