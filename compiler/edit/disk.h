/* A document and the files on disk. */
#ifndef COMPILER_EDIT_DISK_H
#define COMPILER_EDIT_DISK_H

#include "compiler/edit/document.h"

typedef enum DiskState {
    DISK_SAME,
    DISK_CHANGED,
    DISK_CAUGHT_UP, /* changed, but to just what the document has */
    DISK_GONE
} DiskState;

/* Whether the file on disk still has the text that the document last saw there. */
DiskState file_disk_state(const DocumentFile *file);

#define RELOAD_LABEL "Reload "

/* Takes the text on disk, as a step of history: the edits that it replaces can be got back. */
bool document_reload(Document *document, DocumentFile *file, GError **error);

/* Takes note of what is on disk now, but keeps the edits, which a save will then write over it. */
void file_keep_edits(DocumentFile *file);

/* Writes every edited file in its own encoding, or none of them. Refuses to write over a file that
 * has changed on disk unseen, or that is not well-formed. */
bool document_save(Document *document, GError **error);

/* Saves the root as `path`, and the files in and under its folder beside it. Writes over no file
 * but `path`. */
bool document_save_as(Document *document, const char *path, GError **error);

/* The bytes that saving would write. */
GBytes *file_encode(const DocumentFile *file, GError **error);

#endif
