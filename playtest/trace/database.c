/* Creates and opens trace files, and runs cached statements on them. */
#include "playtest/trace/database.h"

#include "compiler/source/source.h"
#include "trace_schema.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>

/* Offsets in the header of an SQLite file. Its numbers are big-endian. */
enum { VERSION_AT = 60, APPLICATION_AT = 68, HEADER_SIZE = 72 };
enum { TRACE_VERSION = 1, BUSY_TIMEOUT_MS = 2000 };

/* The size is in KiB. Rows arrive in order of time, so they touch pages all over the indexes that
 * are sorted by entity. */
#define WRITING_CACHE "PRAGMA cache_size = -16384;"

struct Database {
    char *path;
    bool is_writing;
    sqlite3 *handle;
    GHashTable *statements; /* by the address of their SQL */
    GError *failure;
};

static void record_damage(Database *database, const char *cause)
{
    if (!database->failure) {
        g_set_error(&database->failure, TRACE_ERROR, TRACE_UNFIT,
                    "the trace '%s' is damaged (%s); make it again with 'mien run --trace'",
                    database->path, cause);
    }
}

static void record_failure(Database *database)
{
    const char *cause = sqlite3_errmsg(database->handle);
    int code = sqlite3_errcode(database->handle);
    bool is_damage = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    if (database->failure) {
        return;
    }
    if (is_damage && !database->is_writing) {
        record_damage(database, cause);
    } else {
        g_set_error(&database->failure, TRACE_ERROR, TRACE_UNREACHABLE, "cannot %s '%s': %s",
                    database->is_writing ? "write" : "read", database->path, cause);
    }
}

bool database_check(const Database *database, GError **error)
{
    if (database->failure) {
        g_propagate_error(error, g_error_copy(database->failure));
    }
    return !database->failure;
}

/* ---- Files ----------------------------------------------------------------------------------- */

/* The header is read without SQLite, which might create journal files beside a file that is not a
 * trace. */
typedef struct Header {
    uint8_t bytes[HEADER_SIZE];
    size_t size;
    const char *fault; /* why it could not be read, or null */
} Header;

static Header read_header(const char *path)
{
    Header header = {.fault = NULL};
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        header.fault = "it is not a regular file";
        return header;
    }
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        header.fault = g_strerror(errno);
        return header;
    }
    header.size = fread(header.bytes, 1, HEADER_SIZE, file);
    (void)fclose(file);
    return header;
}

static bool is_trace(const Header *header)
{
    static const char magic[] = "SQLite format 3";
    return header->size == HEADER_SIZE && memcmp(header->bytes, magic, sizeof magic) == 0 &&
           memcmp(header->bytes + APPLICATION_AT, "MIEN", 4) == 0;
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

/* A null path gives a temporary file. */
static Database *database_new(const char *path, bool is_writing)
{
    Database *database = g_new0(Database, 1);
    database->path = g_strdup(path ? path : "the temporary trace");
    database->is_writing = is_writing;
    database->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    /* SQLite never mistakes an absolute path for a URI or for ":memory:". */
    g_autofree char *whole = path ? real_path(path) : g_strdup("");
    int flags = is_writing ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    if (sqlite3_open_v2(whole, &database->handle, flags, NULL) == SQLITE_OK) {
        sqlite3_busy_timeout(database->handle, BUSY_TIMEOUT_MS);
    } else {
        record_failure(database);
    }
    return database;
}

/* Returns why the old trace could not be removed, or null if it was. */
static const char *remove_old_trace(const char *path)
{
    static const char *const endings[] = {"-wal", "-shm", "-journal", ""};
    Header header = read_header(path);
    if (header.fault || (header.size > 0 && !is_trace(&header))) {
        return header.fault ? header.fault : "it is there already, and is not a trace";
    }
    g_autofree char *whole = real_path(path);
    for (size_t i = 0; header.size > 0 && i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *part = g_strconcat(whole, endings[i], NULL);
        if (g_unlink(part) != 0 && errno != ENOENT) {
            return g_strerror(errno);
        }
    }
    return NULL;
}

Database *database_create(const char *path, GError **error)
{
    const char *fault = g_file_test(path, G_FILE_TEST_EXISTS) ? remove_old_trace(path) : NULL;
    if (fault) {
        g_set_error(error, TRACE_ERROR, TRACE_UNREACHABLE, "cannot write '%s': %s", path, fault);
        return NULL;
    }
    g_autoptr(Database) database = database_new(path, true);
    /* The schema is committed before the write-ahead log is turned on, so that the main file
     * already identifies itself as a trace. The log lets a reader see every commit, even after the
     * writer has been killed. */
    database_script(database, "PRAGMA synchronous = OFF; BEGIN;" TRACE_SCHEMA "COMMIT;"
                              "PRAGMA journal_mode = WAL;" WRITING_CACHE "BEGIN;");
    return database_check(database, error) ? g_steal_pointer(&database) : NULL;
}

Database *database_create_scratch(GError **error)
{
    g_autoptr(Database) database = database_new(NULL, true);
    database_script(database, "PRAGMA journal_mode = OFF;" WRITING_CACHE "BEGIN;" TRACE_SCHEMA);
    return database_check(database, error) ? g_steal_pointer(&database) : NULL;
}

Database *database_open(const char *path, GError **error)
{
    Header header = read_header(path);
    uint32_t version = 0;
    memcpy(&version, header.bytes + VERSION_AT, sizeof version);
    if (header.fault) {
        g_set_error(error, TRACE_ERROR, TRACE_UNREACHABLE, "cannot read '%s': %s", path,
                    header.fault);
    } else if (!is_trace(&header)) {
        g_set_error(error, TRACE_ERROR, TRACE_UNFIT,
                    "'%s' is not a trace; make one with 'mien run --trace'", path);
    } else if (GUINT32_FROM_BE(version) != TRACE_VERSION) {
        g_set_error(error, TRACE_ERROR, TRACE_UNFIT,
                    "'%s' is a trace of version %u, and this Mien reads version %d", path,
                    GUINT32_FROM_BE(version), TRACE_VERSION);
    } else {
        g_autoptr(Database) database = database_new(path, false);
        database_script(database, "PRAGMA trusted_schema = OFF");
        return database_check(database, error) ? g_steal_pointer(&database) : NULL;
    }
    return NULL;
}

void database_reset_statements(Database *database)
{
    for (sqlite3_stmt *statement = sqlite3_next_stmt(database->handle, NULL); statement;
         statement = sqlite3_next_stmt(database->handle, statement)) {
        sqlite3_reset(statement);
    }
}

void database_finish_writing(Database *database)
{
    database_reset_statements(database);
    database_script(database, "COMMIT");
    /* This fails if someone is reading the trace, which is complete either way. */
    sqlite3_exec(database->handle, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
}

void database_free(Database *database)
{
    g_hash_table_unref(database->statements);
    sqlite3_close(database->handle);
    g_clear_error(&database->failure);
    g_free(database->path);
    g_free(database);
}

/* ---- Statements ------------------------------------------------------------------------------ */

void database_script(Database *database, const char *sql)
{
    if (!database->failure && sqlite3_exec(database->handle, sql, NULL, NULL, NULL) != SQLITE_OK) {
        record_failure(database);
    }
}

static sqlite3_stmt *prepare(Database *database, const char *sql)
{
    sqlite3_stmt *statement = g_hash_table_lookup(database->statements, sql);
    if (statement) {
        sqlite3_reset(statement);
    } else if (sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL) == SQLITE_OK) {
        g_hash_table_insert(database->statements, (void *)sql, statement);
    } else {
        record_failure(database);
    }
    return statement;
}

static int bind_integer(sqlite3_stmt *statement, int place, int64_t number, bool may_be_null)
{
    return may_be_null && number < 0 ? sqlite3_bind_null(statement, place)
                                     : sqlite3_bind_int64(statement, place, number);
}

sqlite3_stmt *database_query(Database *database, const char *sql, const char *types, ...)
{
    sqlite3_stmt *statement = database->failure ? NULL : prepare(database, sql);
    va_list values;
    va_start(values, types);
    for (int place = 1; statement && *types; place++, types++) {
        int status = SQLITE_OK;
        if (*types == 't') {
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's way to ask for a copy */
            sqlite3_destructor_type copy = SQLITE_TRANSIENT;
            status = sqlite3_bind_text(statement, place, va_arg(values, const char *), -1, copy);
        } else if (*types == 'd') {
            status = sqlite3_bind_double(statement, place, va_arg(values, double));
        } else {
            status = bind_integer(statement, place, va_arg(values, int64_t), *types == 'n');
        }
        if (status != SQLITE_OK) {
            record_failure(database);
        }
    }
    va_end(values);
    return statement;
}

bool database_next(Database *database, sqlite3_stmt *statement)
{
    int status = database->failure ? SQLITE_DONE : sqlite3_step(statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        record_failure(database);
    }
    return status == SQLITE_ROW;
}

int64_t database_last_row(const Database *database)
{
    return sqlite3_last_insert_rowid(database->handle);
}

double column_number(sqlite3_stmt *row, int column)
{
    bool is_null = sqlite3_column_type(row, column) == SQLITE_NULL;
    return is_null ? NAN : sqlite3_column_double(row, column);
}

mien_time column_time(sqlite3_stmt *row, int column)
{
    mien_time time = sqlite3_column_int64(row, column);
    return CLAMP(time, 0, MIEN_MAX_TIME);
}

const char *column_copy(Pool *pool, sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    if (!text) {
        return NULL;
    }
    g_autofree char *repaired =
        g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    text = repaired ? repaired : text;
    return pool_text(pool, text, strlen(text));
}

const char *column_label(Pool *pool, sqlite3_stmt *row, int column)
{
    const char *text = column_copy(pool, row, column);
    return text ? text : "";
}

int64_t column_entity(sqlite3_stmt *row, int column)
{
    bool is_null = sqlite3_column_type(row, column) == SQLITE_NULL;
    return is_null ? NOBODY_NUMBER : sqlite3_column_int64(row, column);
}

int64_t database_number(Database *database, sqlite3_stmt *statement)
{
    int64_t number = database_next(database, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_reset(statement);
    return number;
}

int64_t database_size(Database *database)
{
    const char *sql = "SELECT (page_count - freelist_count) * page_size"
                      " FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    return database_number(database, database_query(database, sql, ""));
}

bool database_verify(Database *database, GError **error)
{
    const char *sql = "SELECT quick_check = 'ok' FROM pragma_quick_check(1)";
    if (!database_number(database, database_query(database, sql, ""))) {
        record_damage(database, "its pages do not fit together");
    }
    return database_check(database, error);
}
