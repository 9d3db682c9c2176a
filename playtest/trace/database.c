/* Creates and opens trace files, and runs cached statements on them. */
#include "playtest/trace/database.h"

#include "compiler/source/source.h"
#include "playtest/trace/file.h"
#include "trace_schema.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>
#include <unistd.h>

/* Offsets in the header of an SQLite file. Its numbers are big-endian. */
enum {
    JOURNAL_AT = 18,
    JOURNAL_IS_WAL = 2,
    VERSION_AT = 60,
    APPLICATION_AT = 68,
    HEADER_SIZE = 72
};
enum { TRACE_VERSION = 2, BUSY_TIMEOUT_MS = 2000 };

/* The size is in KiB. Rows arrive in order of time, so they touch pages all over the indexes that
 * are sorted by entity. */
#define WRITING_CACHE "PRAGMA cache_size = -16384;"

struct Database {
    char *path;
    bool is_writing;
    bool has_committed;
    TraceFile *file; /* null unless it is being written to a path */
    sqlite3 *handle;
    GHashTable *statements; /* by the address of their SQL */
    GError *failure;
};

void database_note_damage(Database *database, const char *cause)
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
        database_note_damage(database, cause);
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

/* `name` is for messages. An empty `uri` gives a temporary file. */
static Database *database_new(const char *name, const char *uri, bool is_writing)
{
    Database *database = g_new0(Database, 1);
    database->path = g_strdup(name);
    database->is_writing = is_writing;
    database->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    int flags = is_writing ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    if (sqlite3_open_v2(uri, &database->handle, flags | SQLITE_OPEN_URI, NULL) == SQLITE_OK) {
        sqlite3_busy_timeout(database->handle, BUSY_TIMEOUT_MS);
    } else {
        record_failure(database);
    }
    return database;
}

Database *database_create(const char *path, bool force, GError **error)
{
    TraceFile *file = trace_file_claim(path, force, error);
    if (!file) {
        return NULL;
    }
    const char *place = trace_file_path(file);
    g_autofree char *uri = place ? g_filename_to_uri(place, NULL, NULL) : g_strdup("");
    g_autoptr(Database) database = database_new(path, uri, true);
    database->file = file;
    /* The schema is committed before the write-ahead log is turned on, so that the main file
     * already identifies itself as a trace. The log lets a reader see every commit, even after the
     * writer has been killed. */
    database_script(database, "PRAGMA synchronous = OFF; PRAGMA auto_vacuum = FULL;"
                              "BEGIN;" TRACE_SCHEMA "COMMIT;"
                              "PRAGMA journal_mode = WAL;" WRITING_CACHE "BEGIN;");
    return database_check(database, error) ? g_steal_pointer(&database) : NULL;
}

Database *database_create_scratch(GError **error)
{
    g_autoptr(Database) database = database_new("the temporary trace", "", true);
    database_script(database, "PRAGMA journal_mode = OFF;" WRITING_CACHE "BEGIN;" TRACE_SCHEMA);
    return database_check(database, error) ? g_steal_pointer(&database) : NULL;
}

/* SQLite reads an unfinished trace through an index that it makes beside the file. If there is none
 * then nobody is writing, so in a read-only folder the file can be read without locks. The index is
 * then kept in memory, or is not needed because the log has gone too. */
static const char *reading_options(const char *whole, const Header *header)
{
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *index = g_strconcat(whole, "-shm", NULL);
    g_autofree char *log = g_strconcat(whole, "-wal", NULL);
    bool has_log = g_file_test(log, G_FILE_TEST_EXISTS);
    if (header->bytes[JOURNAL_AT] != JOURNAL_IS_WAL || g_access(folder, W_OK) == 0 ||
        (has_log && g_access(index, R_OK) == 0)) {
        return "";
    }
    return has_log ? "?vfs=unix-none" : "?immutable=1";
}

/* Mien reads only plain tables. A view or a virtual table of the same name could run for ever. */
static Database *open_for_reading(const char *path, const Header *header)
{
    g_autofree char *whole = real_path(path);
    g_autofree char *plain = g_filename_to_uri(whole, NULL, NULL);
    const char *options = reading_options(whole, header);
    g_autofree char *uri = g_strconcat(plain, options, NULL);
    Database *database = database_new(path, uri, false);
    if (!database->failure) {
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        sqlite3_drop_modules(database->handle, NULL);
    }
    database_script(database, *options ? "PRAGMA locking_mode = EXCLUSIVE" : "");
    database_script(database, "PRAGMA trusted_schema = OFF");
    const char *sql = "SELECT count(*) FROM sqlite_schema"
                      " WHERE type = 'view' AND instr(?, 'CREATE TABLE ' || lower(name) || ' ')";
    if (database_number(database, database_query(database, sql, "t", TRACE_SCHEMA PACKED_SCHEMA)) >
        0) {
        database_note_damage(database, "a view has taken the place of one of its tables");
    }
    return database;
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
    } else if (version == 0 || GUINT32_FROM_BE(version) > TRACE_VERSION) {
        g_set_error(error, TRACE_ERROR, TRACE_UNFIT,
                    "'%s' is a trace of version %u, and this Mien reads versions 1 to %d", path,
                    GUINT32_FROM_BE(version), TRACE_VERSION);
    } else {
        g_autoptr(Database) database = open_for_reading(path, &header);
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

void database_commit(Database *database)
{
    database_script(database, "COMMIT; BEGIN");
    database->has_committed = true;
}

static void hand_over_whole(Database *database)
{
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(database->handle, "main", &size, 0);
    if (bytes) {
        trace_file_fill(database->file, bytes, (size_t)size, &database->failure);
    } else {
        g_set_error(&database->failure, TRACE_ERROR, TRACE_UNREACHABLE,
                    "cannot write '%s': the trace is too large to go there; name a new file",
                    database->path);
    }
    sqlite3_free(bytes);
}

void database_finish_writing(Database *database)
{
    database_reset_statements(database);
    database_script(database, "COMMIT");
    database->has_committed = true;
    if (database->failure) {
        return;
    }
    /* This is busy if someone is reading the trace, which is complete either way. */
    int status = sqlite3_exec(database->handle, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
    if (status != SQLITE_OK && status != SQLITE_BUSY) {
        record_failure(database);
    } else if (database->file && !trace_file_path(database->file)) {
        hand_over_whole(database);
    }
}

void database_free(Database *database)
{
    g_hash_table_unref(database->statements);
    sqlite3_close(database->handle);
    if (database->file) {
        trace_file_release(database->file, database->has_committed && !database->failure);
    }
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
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's way to ask for a copy */
        sqlite3_destructor_type copy = SQLITE_TRANSIENT;
        if (*types == 'b') {
            size_t size = 0;
            const void *data = g_bytes_get_data(va_arg(values, GBytes *), &size);
            status = sqlite3_bind_blob64(statement, place, data, size, copy);
        } else if (*types == 't') {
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

bool database_has_table(Database *database, const char *name)
{
    const char *sql = "SELECT count(*) FROM (SELECT name FROM sqlite_schema"
                      " UNION ALL SELECT name FROM sqlite_temp_schema) WHERE name = ?";
    return database_number(database, database_query(database, sql, "t", name)) > 0;
}

/* An empty trace in memory supplies the statements. An index goes where its table is. */
void database_make_temporary(Database *database, const char *table)
{
    g_autoptr(Database) empty = database_new(database->path, ":memory:", true);
    database_script(empty, TRACE_SCHEMA);
    const char *sql = "SELECT replace(sql, 'CREATE TABLE', 'CREATE TEMP TABLE') FROM sqlite_schema"
                      " WHERE tbl_name = ? ORDER BY rowid";
    sqlite3_stmt *row = database_query(empty, sql, "t", table);
    while (database_next(empty, row)) {
        database_script(database, (const char *)sqlite3_column_text(row, 0));
    }
    database_script(database, "PRAGMA temp.cache_size = -16384");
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
        database_note_damage(database, "its pages do not fit together");
    }
    return database_check(database, error);
}
