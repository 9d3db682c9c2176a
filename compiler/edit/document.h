/* A project's files as an editor holds them: their own text, with a history of splices. */
#ifndef COMPILER_EDIT_DOCUMENT_H
#define COMPILER_EDIT_DOCUMENT_H

#include "compiler/driver.h"
#include "compiler/edit/plan.h"
#include "compiler/source/source.h"

typedef struct DocumentFile {
    char *path; /* real */
    SourceKind kind;
    char *encoding;
    bool has_bom;
    GBytes *text;  /* UTF-8, never changed in place, so that other threads can be given it */
    GBytes *saved; /* the text that is on disk, or null if there is no file */
} DocumentFile;

typedef struct Document Document;

Document *document_new(const char *root_path);
void document_free(Document *document);

const char *document_root(const Document *document);
const GPtrArray *document_files(const Document *document);

/* The file at a real path, or null if the document does not hold it. */
DocumentFile *document_file(const Document *document, const char *path);

/* The same, but a file that it does not hold is added, empty. One that is not on disk takes this
 * encoding. */
DocumentFile *document_hold(Document *document, const char *path, SourceKind kind,
                            const char *encoding, bool has_bom);

/* Goes up whenever any text changes. */
uint64_t document_revision(const Document *document);

/* Takes in the files that a compilation read from disk, other than the library's. */
void document_adopt(Document *document, const Project *project);

/* The texts as they are now, for document_compile, which may run on any thread. */
GHashTable *document_snapshot(const Document *document);
Compilation *document_compile(const char *root, GHashTable *snapshot, const char *library,
                              bool for_playtest);
Compilation *document_compile_with(const char *root, GHashTable *snapshot, CompileOptions options);

/* The texts as they would be after a plan, as for document_apply; or null if it would fail. */
GHashTable *document_snapshot_after(const Document *document, const Plan *plan);

/* One step of history. The plan must come from a compilation of the present revision. False, with
 * nothing changed, if it is refused or a file's encoding cannot hold it. */
bool document_apply(Document *document, const Plan *plan, const char *label, GError **error);

/* Gives a file another text, as one step of history; or, if `joined`, as part of the last one. */
void document_replace(Document *document, DocumentFile *file, GBytes *text, const char *label,
                      bool joined);

/* The labels are null when there is nothing to undo or redo. */
const char *document_undo_label(const Document *document);
const char *document_redo_label(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

bool file_is_edited(const DocumentFile *file);
bool document_is_edited(const Document *document);

/* For a new place on disk; the history carries on. */
void document_move(Document *document, DocumentFile *file, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

#endif
