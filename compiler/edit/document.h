/* A project's files as an editor holds them: each file's own text, and a history of splices. */
#ifndef COMPILER_EDIT_DOCUMENT_H
#define COMPILER_EDIT_DOCUMENT_H

#include "compiler/driver.h"
#include "compiler/edit/plan.h"
#include "compiler/source/source.h"

typedef struct DocumentFile {
    char *path; /* as real_path gives it */
    SourceKind kind;
    char *encoding;
    bool has_bom;
    GBytes *text;  /* UTF-8, never changed in place, so that other threads can be given it */
    GBytes *saved; /* the text that is on disk, or null if there is no file */
    char *stated_encoding; /* as in Source */
    bool is_stale;         /* the next compilation reads it from disk, and replaces the text */
} DocumentFile;

typedef struct Document Document;

Document *document_new(const char *root_path);
void document_free(Document *document);

const char *document_root(const Document *document);
const GPtrArray *document_files(const Document *document);

/* Gives the file at a real path, or null if the document does not hold it. */
DocumentFile *document_file(const Document *document, const char *path);

/* The same, but adds an empty file if the document does not hold one. A file that is not on disk
 * takes the given encoding. */
DocumentFile *document_hold(Document *document, const char *path, SourceKind kind,
                            const char *encoding, bool has_bom);

/* The revision goes up whenever any text changes. */
uint64_t document_revision(const Document *document);

/* Adds the files that a compilation read from disk, except the library's. A cast whose stated
 * encoding has changed becomes stale, once it has no unsaved edits. */
void document_adopt(Document *document, const Project *project);

/* Gives the current texts by path, for document_compile, which may then run on any thread. */
GHashTable *document_snapshot(const Document *document);
Compilation *document_compile(const char *root, GHashTable *snapshot, const char *library,
                              bool for_playtest);
Compilation *document_compile_with(const char *root, GHashTable *snapshot, CompileOptions options);

/* Gives the texts as they would be after document_apply, or null if that would fail. */
GHashTable *document_snapshot_after(const Document *document, const Plan *plan);

/* Applies a plan as one undo step. The plan must come from a compilation of the current revision.
 * False, with nothing changed, if the plan was refused or a file's encoding cannot hold its
 * text. */
bool document_apply(Document *document, const Plan *plan, const char *label, GError **error);

/* Replaces a file's whole text. This is a new undo step, or if `joined`, part of the last one. */
void document_replace(Document *document, DocumentFile *file, GBytes *text, const char *label,
                      bool joined);

/* The labels are null when there is nothing to undo or redo. */
const char *document_undo_label(const Document *document);
const char *document_redo_label(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

bool file_is_edited(const DocumentFile *file);
bool document_is_edited(const Document *document);

/* Has a file with no unsaved edits read again. Any history that changed it is forgotten. */
void document_mark_stale(Document *document, DocumentFile *file);

/* Gives a file a new path. Its history is kept. */
void document_move(Document *document, DocumentFile *file, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

#endif
