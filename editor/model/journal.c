/* Writes unsaved edits to SQLite on a background thread, and reads back those that a crash left. */
#include "editor/model/journal.h"

#include "compiler/source/library.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

/* In write-ahead mode a commit survives the death of the process without waiting for the disk. */
static const char schema[] =
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
    "PRAGMA user_version = 1;"
    "CREATE TABLE IF NOT EXISTS edited(root TEXT NOT NULL, time INTEGER NOT NULL,"
    " path TEXT PRIMARY KEY, text BLOB, saved_checksum TEXT NOT NULL,"
    " is_csv INTEGER NOT NULL, encoding TEXT NOT NULL, has_bom INTEGER NOT NULL);";

struct Journal {
    char *path;
    sqlite3 *database; /* opened by the first record */
    GThreadPool *writer;
    char *failure; /* exchanged atomically between the threads */
};

typedef struct Record {
    char *root;
    GArray *entries;
} Record;

char *state_folder(const char *part)
{
    char *folder = g_build_filename(g_get_user_state_dir(), "mien", part, NULL);
    g_mkdir_with_parents(folder, 0700);
    return folder;
}

char *text_checksum(GBytes *text)
{
    return text ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, text) : g_strdup("");
}

static bool insert_entry(sqlite3 *database, const char *root, const DocumentFile *entry)
{
    g_autofree char *checksum = text_checksum(entry->saved);
    sqlite3_stmt *insert = NULL;
    sqlite3_prepare_v2(database, "INSERT INTO edited VALUES (?, unixepoch(), ?, ?, ?, ?, ?, ?)", -1,
                       &insert, NULL);
    sqlite3_bind_text(insert, 1, root, -1, NULL);
    sqlite3_bind_text(insert, 2, entry->path, -1, NULL);
    sqlite3_bind_blob64(insert, 3, g_bytes_get_data(entry->text, NULL),
                        g_bytes_get_size(entry->text), NULL);
    sqlite3_bind_text(insert, 4, checksum, -1, NULL);
    sqlite3_bind_int(insert, 5, entry->kind == SOURCE_CSV);
    sqlite3_bind_text(insert, 6, entry->encoding, -1, NULL);
    sqlite3_bind_int(insert, 7, entry->has_bom);
    bool done = sqlite3_step(insert) == SQLITE_DONE;
    return sqlite3_finalize(insert) == SQLITE_OK && done;
}

static bool run_sql(sqlite3 *database, const char *sql)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static void write_record(void *data, void *journal_data)
{
    Record *record = data;
    Journal *journal = journal_data;
    bool fine =
        journal->database || (sqlite3_open(journal->path, &journal->database) == SQLITE_OK &&
                              run_sql(journal->database, schema));
    fine = fine && run_sql(journal->database, "BEGIN; DELETE FROM edited");
    for (guint i = 0; fine && i < record->entries->len; i++) {
        fine = insert_entry(journal->database, record->root,
                            &g_array_index(record->entries, DocumentFile, i));
    }
    if (!fine || !run_sql(journal->database, "COMMIT")) {
        char *failure = g_strdup(sqlite3_errmsg(journal->database));
        g_free(g_atomic_pointer_exchange(&journal->failure, failure));
        g_clear_pointer(&journal->database, sqlite3_close);
    }
    g_array_unref(record->entries);
    g_free(record->root);
    g_free(record);
}

static GThreadPool *new_writer(Journal *journal)
{
    return g_thread_pool_new(write_record, journal, 1, false, NULL);
}

Journal *journal_new(void)
{
    g_autofree char *folder = state_folder("journals");
    g_autofree char *name = g_uuid_string_random();
    Journal *journal = g_new0(Journal, 1);
    journal->path = g_strconcat(folder, "/", name, ".sqlite", NULL);
    journal->writer = new_writer(journal);
    return journal;
}

static void entry_clear(void *data)
{
    DocumentFile *entry = data;
    g_free(entry->path);
    g_free(entry->encoding);
    g_bytes_unref(entry->text);
    g_bytes_unref(entry->saved);
}

void journal_record(Journal *journal, const Document *document)
{
    Record *record = g_new(Record, 1);
    *record = (Record){g_strdup(document_root(document)),
                       g_array_new(false, false, sizeof(DocumentFile))};
    g_array_set_clear_func(record->entries, entry_clear);
    FOR_EACH (const DocumentFile, file, document_files(document)) {
        if (file_is_edited(file)) {
            DocumentFile entry = {
                g_strdup(file->path),     file->kind,
                g_strdup(file->encoding), file->has_bom,
                g_bytes_ref(file->text),  .saved = file->saved ? g_bytes_ref(file->saved) : NULL};
            g_array_append_val(record->entries, entry);
        }
    }
    g_thread_pool_push(journal->writer, record, NULL);
}

void journal_flush(Journal *journal)
{
    g_thread_pool_free(journal->writer, false, true);
    journal->writer = new_writer(journal);
}

char *journal_take_failure(Journal *journal)
{
    return g_atomic_pointer_exchange(&journal->failure, NULL);
}

static void delete_database(const char *path)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_unlink(path);
    g_unlink(log);
}

void journal_free(Journal *journal)
{
    g_thread_pool_free(journal->writer, false, true);
    sqlite3_close(journal->database);
    delete_database(journal->path);
    g_free(journal->failure);
    g_free(journal->path);
    g_free(journal);
}

/* ---- Recovering lost work -------------------------------------------------------------------- */

static void lost_file_free(void *data)
{
    LostFile *file = data;
    g_free(file->path);
    g_bytes_unref(file->text);
    g_free(file->saved_checksum);
    g_free(file->encoding);
    g_free(file);
}

static void lost_work_free(void *data)
{
    LostWork *work = data;
    g_free(work->database);
    g_free(work->root);
    g_ptr_array_unref(work->files);
    g_free(work);
}

static char *column_text(sqlite3_stmt *row, int column)
{
    return g_strdup((const char *)sqlite3_column_text(row, column));
}

/* Returns false if the database is in use or cannot be read. */
static bool read_lost_work(LostWork *work)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *row = NULL;
    int status = SQLITE_ERROR;
    if (sqlite3_open_v2(work->database, &database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        run_sql(database, "PRAGMA locking_mode = EXCLUSIVE")) {
        sqlite3_prepare_v2(
            database,
            "SELECT root, time, path, text, saved_checksum, is_csv, encoding, has_bom FROM edited",
            -1, &row, NULL);
    }
    while (row && (status = sqlite3_step(row)) == SQLITE_ROW) {
        work->root = work->root ? work->root : column_text(row, 0);
        work->time = sqlite3_column_int64(row, 1);
        LostFile *file = g_new(LostFile, 1);
        const void *text = sqlite3_column_blob(row, 3);
        *file = (LostFile){column_text(row, 2),
                           g_bytes_new(text, (size_t)sqlite3_column_bytes(row, 3)),
                           column_text(row, 4),
                           column_text(row, 6),
                           sqlite3_column_int(row, 5) ? SOURCE_CSV : SOURCE_XML,
                           sqlite3_column_int(row, 7) != 0};
        g_ptr_array_add(work->files, file);
    }
    sqlite3_finalize(row);
    sqlite3_close(database);
    return status == SQLITE_DONE;
}

static int compare_newest_first(const void *left, const void *right)
{
    gint64 a = (*(LostWork *const *)left)->time;
    gint64 b = (*(LostWork *const *)right)->time;
    return (a < b) - (a > b);
}

GPtrArray *lost_work_find(const char *root)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(lost_work_free);
    g_autofree char *folder = state_folder("journals");
    g_autoptr(GPtrArray) names = folder_list(folder, ".sqlite", NULL);
    for (guint i = 0; names && i < names->len; i++) {
        LostWork *work = g_new0(LostWork, 1);
        work->database = g_build_filename(folder, names->pdata[i], NULL);
        work->files = g_ptr_array_new_with_free_func(lost_file_free);
        bool was_read = read_lost_work(work);
        if (was_read && !work->root) {
            lost_work_discard(work);
        }
        if (was_read && work->root && (!root || strcmp(root, work->root) == 0)) {
            g_ptr_array_add(found, work);
        } else {
            lost_work_free(work);
        }
    }
    g_ptr_array_sort(found, compare_newest_first);
    return found;
}

void lost_work_discard(const LostWork *work)
{
    delete_database(work->database);
}
