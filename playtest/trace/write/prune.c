/* Deletes the older part of a trace, to keep a live one from growing without bound. */
#include "playtest/trace/write/writer_private.h"

#define OLD_DECISIONS "(SELECT number FROM decision WHERE time < ?1)"

/* Where rows are written only on a change, the last one before the cut is kept, since it still
 * holds. */
static const char *const CUTS[] = {
    "DELETE FROM reason WHERE candidate <="
    " (SELECT max(number) FROM candidate WHERE decision IN " OLD_DECISIONS ")",
    "DELETE FROM part WHERE candidate <="
    " (SELECT max(number) FROM candidate WHERE decision IN " OLD_DECISIONS ")",
    "DELETE FROM candidate WHERE decision IN " OLD_DECISIONS,
    "DELETE FROM wall WHERE until < ?1",
    "DELETE FROM decision WHERE time < ?1",
    "DELETE FROM notice WHERE time < ?1 AND number NOT IN (SELECT max(number) FROM notice"
    " WHERE time < ?1 AND kind IN ('start', 'join', 'perform', 'done', 'failed', 'interrupted')"
    " GROUP BY entity)",
    "UPDATE notice SET story = NULL WHERE time < ?1 AND story IS NOT NULL",
    "DELETE FROM sample WHERE time < ?1 AND rowid NOT IN"
    " (SELECT max(rowid) FROM sample WHERE time < ?1 GROUP BY entity, other, trait)",
    "DELETE FROM position WHERE time < ?1 AND rowid NOT IN"
    " (SELECT max(rowid) FROM position WHERE time < ?1 GROUP BY entity)",
    "DELETE FROM memory WHERE time < ?1 AND (entity, time) NOT IN"
    " (SELECT entity, max(time) FROM memory WHERE time < ?1 GROUP BY entity)",
};

void trace_prune(Database *database, mien_time time)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CUTS); i++) {
        DATABASE_RUN(database, CUTS[i], "i", time);
    }
}
