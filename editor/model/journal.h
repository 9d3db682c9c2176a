/* Keeps unsaved edits in SQLite, so that they survive a crash. Each open project holds its own
 * database locked, so any database that can be opened was left behind by a crash. */
#ifndef EDITOR_MODEL_JOURNAL_H
#define EDITOR_MODEL_JOURNAL_H

#include "compiler/edit/document.h"

/* Returns the folder `part` inside the editor's state folder, creating it if necessary. */
char *state_folder(const char *part);

typedef struct Journal Journal;

Journal *journal_new(void);

/* Records the edited files. The writing is done on another thread, in order. */
void journal_record(Journal *journal, const Document *document);

/* Waits until all that was recorded is in the database. */
void journal_flush(Journal *journal);

/* Returns and clears the reason why the last record failed, or null if it did not. */
char *journal_take_failure(Journal *journal);

/* Deletes the database. Call it only once the work has been saved or discarded. */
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

/* Returns the LostWork of the project at `root`, or of every project if that is null, newest
 * first. */
GPtrArray *lost_work_find(const char *root);
void lost_work_discard(const LostWork *work);

char *text_checksum(GBytes *text);

#endif
