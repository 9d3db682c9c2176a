/* Compiles a project into a blob, or opens a blob that was compiled before. It prints nothing. */
#ifndef COMPILER_DRIVER_H
#define COMPILER_DRIVER_H

#include "compiler/model/project.h"
#include "mien.h"

/* The compiler keeps no pointer into these. */
typedef struct CompileOptions {
    const char *library;  /* the folder that `library:` names; may be null */
    GHashTable *unsaved;  /* from real paths to the GBytes to read in their place; may be null */
    bool for_playtest;    /* put the scenarios' expressions and effects in the blob too */
    char **without;       /* ids of rules, actions, goals and routines to switch off; may be null */
    const char *training; /* a policy to leave untrained, whatever its weights; may be null */
    const char *translation; /* the path of a PO file to take the text from; may be null */
} CompileOptions;

typedef struct Compilation {
    const Project *project; /* for a blob, it has only diagnostics and dependencies */
    bool from_blob;
    GBytes *bytes; /* both are null if there was an error */
    const mien_blob *blob;

    /* Copies of the options. */
    bool for_playtest;
    char **without;
    char *training;
} Compilation;

/* Compiles a source, or verifies a blob. Null only if the file itself cannot be read. */
Compilation *compile_file(const char *path, const CompileOptions *options, GError **error);

/* The same for a file that has been read. Its bytes must be aligned as g_malloc aligns. */
Compilation *compile_bytes(const char *path, GBytes *bytes, const CompileOptions *options);

/* An empty compilation, to hold the diagnostics of an input that is not a project, such as a table
 * of scores. `*source` belongs to it and has no text yet. */
Compilation *compilation_for_input(const char *path, Source **source);

void compilation_free(Compilation *compilation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Compilation, compilation_free)

#endif
