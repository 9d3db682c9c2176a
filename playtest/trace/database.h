/* A trace file, and a thin layer over SQLite that write/ and read/ share. The first failure is
 * remembered and every later call does nothing, so callers need only check once, at the end. */
#ifndef PLAYTEST_TRACE_DATABASE_H
#define PLAYTEST_TRACE_DATABASE_H

#include "playtest/sim/play.h"

#include <sqlite3.h>

/* The codes of TRACE_ERROR: the file cannot be read or written; it is damaged or not a usable
 * trace; it has no such id; it holds nothing that answers the question. */
enum { TRACE_UNREACHABLE, TRACE_UNFIT, TRACE_NO_SUCH_ID, TRACE_NO_ANSWER };
#define TRACE_ERROR g_quark_from_static_string("mien-trace")

/* Entities are numbered from 1. These two stand for the world and for nobody. */
enum { WORLD_NUMBER = 0, NOBODY_NUMBER = -1 };

/* How many points are plotted of a consideration's curve. */
enum { CURVE_POINTS = 41 };

/* How an expectation came out in the play that was traced. */
typedef struct Verdict {
    const char *name;
    const char *failure; /* null if it held */
} Verdict;

typedef struct Database Database;

/* Creates an empty trace, with the guard and the errors of write_outputs. What was at `path` comes
 * back if the trace is freed after a failure, or before any commit. */
Database *database_create(const char *path, bool force, GError **error);

/* Creates an empty trace in an unnamed file, which disappears when it is freed or the process
 * ends. */
Database *database_create_scratch(GError **error);

/* Opens a trace for reading. It may still be being written. */
Database *database_open(const char *path, GError **error);

void database_free(Database *database);

/* Returns false, with the first failure, if anything has failed. */
bool database_check(const Database *database, GError **error);

/* Records as a failure that something in the file makes no sense. */
void database_note_damage(Database *database, const char *cause);

/* An older trace lacks some tables. */
bool database_has_table(Database *database, const char *name);

/* Makes one of the schema's tables, with its indexes, for this connection alone. */
void database_make_temporary(Database *database, const char *table);

/* Reads the whole file, to find damage now rather than in the middle of some later query. */
bool database_verify(Database *database, GError **error);

/* Returns a statement to pass to database_next. Statements are cached by address, so `sql` must be
 * a literal. `types` has a letter for each parameter:
 *     i  int64_t    n  int64_t, NULL if negative    d  double, NULL if NaN    t  text or null
 *     b  GBytes */
sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...);

/* Steps a statement, and returns whether it has another row. */
bool database_next(Database *database, sqlite3_stmt *statement);

/* Returns NaN for NULL. */
double column_number(sqlite3_stmt *row, int column);
/* Clamps the time to a valid one, since a damaged file may hold anything. */
mien_time column_time(sqlite3_stmt *row, int column);

/* Copies a column's text, and repairs it if it is not valid UTF-8. Returns null for NULL. */
const char *column_copy(Pool *pool, sqlite3_stmt *row, int column);

/* Like column_copy, but returns "" for NULL. */
const char *column_label(Pool *pool, sqlite3_stmt *row, int column);

/* Returns an entity's number, or NOBODY_NUMBER for NULL. */
int64_t column_entity(sqlite3_stmt *row, int column);

/* Returns the first column of a query's first row, or zero if it has no rows. */
int64_t database_number(Database *database, sqlite3_stmt *statement);

/* Returns the bytes in use, which leaves out those that deleted rows have freed. */
int64_t database_size(Database *database);

#define DATABASE_RUN(database, ...) database_next(database, database_query(database, __VA_ARGS__))

/* Runs an INSERT, and yields the new row's number. */
#define DATABASE_INSERT(database, ...)                                                             \
    (DATABASE_RUN(database, __VA_ARGS__), database_last_row(database))
int64_t database_last_row(const Database *database);

/* Runs statements that have no parameters and return no rows. */
void database_script(Database *database, const char *sql);

/* Resets every statement. One that was not read to its end would otherwise keep its view of the
 * file, and hide what is written later. */
void database_reset_statements(Database *database);

/* Makes what has been written so far visible to readers. */
void database_commit(Database *database);

/* Commits, and folds the write-ahead log in so that the trace is one plain file. */
void database_finish_writing(Database *database);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Database, database_free)

#endif
