/* Keeps a document in step with its files on disk. */
#ifndef COMPILER_EDIT_DISK_H
#define COMPILER_EDIT_DISK_H

#include "compiler/edit/document.h"

typedef enum DiskState {
    DISK_SAME,
    DISK_CHANGED,
    DISK_CAUGHT_UP, /* changed on disk to the same text that the document has */
    DISK_GONE
} DiskState;

/* Whether the file on disk still has the text that the document last saw there. */
DiskState file_disk_state(const DocumentFile *file);

#define RELOAD_LABEL "Reload "

/* Loads the text on disk as one undo step, so the edits that it replaces can be brought back. */
bool document_reload(Document *document, DocumentFile *file, GError **error);

/* Adds the changes on disk to the unsaved edits, as one undo step. False, with nothing changed, if
 * they clash. */
bool document_merge(Document *document, DocumentFile *file);

/* Accepts that the file has changed on disk, but keeps the edits. The next save overwrites it. */
void file_keep_edits(DocumentFile *file);

/* Writes every edited file in its own encoding, or none of them. It refuses to overwrite a file
 * that has changed on disk since it was read, or that is not well-formed. */
bool document_save(Document *document, GError **error);

/* Saves the root as `path`, and copies the files in and under its folder to the new folder. It
 * overwrites no file but `path`. */
bool document_save_as(Document *document, const char *path, GError **error);

/* Gives the bytes that saving would write. */
GBytes *file_encode(const DocumentFile *file, GError **error);

#endif
