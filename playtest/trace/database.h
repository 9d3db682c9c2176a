/* A trace file, and a thin layer over SQLite. The first failure is kept, and whatever is asked
 * after it does nothing, so that callers check once, at the end. */
#ifndef PLAYTEST_TRACE_DATABASE_H
#define PLAYTEST_TRACE_DATABASE_H

#include "playtest/sim/play.h"

#include <sqlite3.h>

/* Codes of TRACE_ERROR. */
enum { TRACE_UNREACHABLE, TRACE_UNFIT, TRACE_NO_SUCH_ID, TRACE_NO_ANSWER };
#define TRACE_ERROR g_quark_from_static_string("mien-trace")

/* Entities are numbered from 1. */
enum { WORLD_NUMBER = 0, NOBODY_NUMBER = -1 };

/* The rows that each consideration has in the table `curve`. */
enum { CURVE_POINTS = 41 };

typedef struct Database Database;

/* An empty trace. It replaces an older trace or an empty file, and never anything else. */
Database *database_create(const char *path, GError **error);

/* An empty trace in a file with no name, which goes when this is freed or the process ends. */
Database *database_create_scratch(GError **error);

/* A trace to read, which may still be being written. */
Database *database_open(const char *path, GError **error);

void database_free(Database *database);

/* False, with the first failure, if there has been one. */
bool database_check(const Database *database, GError **error);

/* Reads the whole file, for damage that would otherwise show only when it was come upon. */
bool database_verify(Database *database, GError **error);

/* Gives a statement to pass to database_next. It is prepared once, so `sql` must be a literal.
 * `types` has a letter for each parameter:
 *     i  int64_t    n  int64_t, NULL if negative    d  double, NULL if NaN    t  text or null */
sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...);

/* Whether there is another row. */
bool database_next(Database *database, sqlite3_stmt *statement);

/* NaN for NULL. */
double column_number(sqlite3_stmt *row, int column);
mien_time column_time(sqlite3_stmt *row, int column);

/* A copy that is valid UTF-8, whatever a file holds. Null for NULL. */
const char *column_copy(Pool *pool, sqlite3_stmt *row, int column);

/* The first column of a query's first row, or zero if it has none. */
int64_t database_number(Database *database, sqlite3_stmt *statement);

/* The bytes in use, which leaves out those that deleted rows have freed. */
int64_t database_size(Database *database);

#define DATABASE_RUN(database, ...) database_next(database, database_query(database, __VA_ARGS__))

/* Runs an INSERT, and gives the new row's number. */
#define DATABASE_INSERT(database, ...)                                                             \
    (DATABASE_RUN(database, __VA_ARGS__), database_last_row(database))
int64_t database_last_row(const Database *database);

/* Statements with no parameters and no rows. */
void database_script(Database *database, const char *sql);

/* Lets go of rows that were not read to their end, which would hold the file as it then was. */
void database_rest(Database *database);

/* Ends the writing: commits, and leaves one plain file. */
void database_seal(Database *database);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Database, database_free)

#endif
