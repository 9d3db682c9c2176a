/* The files that a command reads and writes. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/command.h"
#include "compiler/source/output.h"
#include "compiler/source/source.h"

/* Compiles a source or opens a blob, and prints its problems. The invocation owns `*loaded`. */
ExitCode load_project(Invocation *invocation, const char *path, const Compilation **loaded);

/* Reads an input that is not a project, such as a table. The invocation owns both results. The
 * caller prints whatever it adds to `*diagnostics`. `encoding` is that of --encoding, or null. */
ExitCode load_text(Invocation *invocation, const char *path, SourceKind kind, const char *encoding,
                   Source **source, Diagnostics **diagnostics);

/* Returns `code`, or EXIT_CONTENT if --strict was given and the compilation has warnings. */
ExitCode apply_strictness(ExitCode code, const Compilation *compilation, bool strict);

/* Whether the command has loaded the file at this path, directly or through an include. */
bool is_input(const Invocation *invocation, const char *path);

/* Whether a file at this path would become part of a loaded project, which includes its folder. */
bool would_be_included(const Invocation *invocation, const char *path);

/* Writes the outputs as write_outputs does, with --force if it was given. Even then it refuses to
 * replace an input, to write one path twice, or to put what is no source among a project's. */
ExitCode save_outputs(const Invocation *invocation, const Output *outputs, size_t count);
ExitCode save_text(const Invocation *invocation, const char *path, FileKind kind, const char *text);

/* Complains now if save_outputs would refuse the path, which may be null. */
bool may_save(const Invocation *invocation, const char *path, FileKind kind);

/* Prints why an output was not written. */
ExitCode complain_of_output(const GError *error);

/* Ends a command whose result is a text. The text goes to `path`, or if that is null to standard
 * output, where --json wraps it as {"text"}. */
ExitCode finish_with_text(const Invocation *invocation, const char *path, FileKind kind,
                          const char *text);

#endif
