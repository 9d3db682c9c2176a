/* Tells the kinds of file that Mien writes by their contents, so that it replaces no other. */
#ifndef COMPILER_SOURCE_FILE_KIND_H
#define COMPILER_SOURCE_FILE_KIND_H

#include <glib.h>
#include <stdbool.h>

/* A file may be of several kinds. The more particular come first. */
typedef enum FileKind {
    FILE_EMPTY,
    FILE_BLOB,
    FILE_SAVE,
    FILE_RECORDING,
    FILE_TRACE,
    FILE_CHECKPOINT,
    FILE_HEADER,
    FILE_CSHARP,
    FILE_DEPFILE,
    FILE_JUNIT,
    FILE_REPORT,
    FILE_CAST,
    FILE_CORRELATIONS,
    FILE_GRAPH,
    FILE_EMOTIONS,
    FILE_TRANSLATION,
    FILE_SCHEMA,
    FILE_REFERENCE,
    FILE_DIFF,
    FILE_FIT,
    FILE_TUNING,
    FILE_WEIGHTS,
    FILE_IMPORT,
    FILE_SOURCE,
    FILE_KIND_COUNT
} FileKind;

/* Whether the regular file at `path` is of this kind. False if it cannot be read. */
bool file_is(const char *path, FileKind kind);

/* Names a kind, as in "a trace". */
const char *file_kind_name(FileKind kind);

/* Says what the regular file at `path` is: its kind, or else how it starts. */
char *file_describe(const char *path);

#endif
