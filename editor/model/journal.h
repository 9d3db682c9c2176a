/* Unsaved edits, kept in SQLite so that they outlive a crash. Each open project has a database of
 * its own and holds it locked, so one that can be opened has been left behind. */
#ifndef EDITOR_MODEL_JOURNAL_H
#define EDITOR_MODEL_JOURNAL_H

#include "compiler/edit/document.h"

/* The folder for what the editor keeps between runs, with `part` under it. It is made if need be.
 */
char *state_folder(const char *part);

typedef struct Journal Journal;

Journal *journal_new(void);

/* Records the edited files. The writing is done on another thread, in order. */
void journal_record(Journal *journal, const Document *document);

/* Waits until all that was recorded is in the database. */
void journal_flush(Journal *journal);

/* Why the last record failed, or null. Given once. */
char *journal_take_failure(Journal *journal);

/* Deletes the database: the work is saved, or was given up. */
void journal_free(Journal *journal);

typedef struct LostFile {
    char *path;
    GBytes *text;
    char *saved_checksum; /* of the text on disk that the edits were made to */
    char *encoding;
    SourceKind kind;
    bool has_bom;
} LostFile;

typedef struct LostWork {
    char *database;
    char *root;
    gint64 time; /* of the last edit, in Unix seconds */
    GPtrArray *files;
} LostWork;

/* All that was left behind, or only that of the project at `root`. Newest first. */
GPtrArray *lost_work_find(const char *root);
void lost_work_discard(const LostWork *work);

char *text_checksum(GBytes *text);

#endif
