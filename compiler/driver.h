/* The compiler's front door. */
#ifndef COMPILER_DRIVER_H
#define COMPILER_DRIVER_H

#include "compiler/model/project.h"
#include "mien.h"

typedef struct CompileOptions {
    const char *library; /* the folder that `library:` names; may be null */
    GHashTable *unsaved; /* real paths, to the GBytes to use in place of those files; may be null */
    bool for_playtest;   /* put the scenarios' expressions and effects in the blob too */
    char **without;      /* ids of rules, actions, goals and routines to switch off; may be null */
    const char *training; /* a policy to leave untrained, whatever its weights; may be null */
} CompileOptions;

typedef struct Compilation {
    Project *project; /* holds the diagnostics and the dependencies; empty for a blob */
    bool from_blob;
    GBytes *bytes; /* both are null if there was an error */
    const mien_blob *blob;
} Compilation;

/* Compiles a source, or verifies a blob. Null only if the file itself cannot be read. */
Compilation *compile_file(const char *path, const CompileOptions *options, GError **error);

/* The same with the file's bytes in hand. They must be aligned as g_malloc aligns. */
Compilation *compile_bytes(const char *path, GBytes *bytes, const CompileOptions *options);

void compilation_free(Compilation *compilation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Compilation, compilation_free)

#endif
