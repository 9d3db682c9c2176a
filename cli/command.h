/* What the commands share: options, loading a file, and saying what went wrong. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/json.h"
#include "compiler/driver.h"
#include "compiler/source/number.h"
#include "compiler/source/output.h"
#include "compiler/source/source.h"

#include <stdio.h>

typedef enum ExitCode {
    EXIT_FINE = 0,
    EXIT_CONTENT = 1,
    EXIT_USAGE = 2,
    EXIT_INTERRUPTED = 130
} ExitCode;

typedef struct Invocation Invocation;

typedef struct Command {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example;
    int least_operands;
    int most_operands;
    ExitCode (*run)(Invocation *invocation);
} Command;

/* With a `visit`, parse_options only shows it each list of entries, and ends the command. */
typedef struct OptionSurvey {
    void (*visit)(const GOptionEntry *entries, void *data);
    void *data;
} OptionSurvey;

struct Invocation {
    const Command *command;
    char **arguments; /* from the command's name on; once parsed, the name and the operands */
    char *library;
    gboolean json;
    bool for_playtest;
    char **without;
    GHashTable *unsaved; /* these two are as in CompileOptions, and are not owned */
    const char *training;
    ExitCode early_exit;
    GPtrArray *compilations; /* every file loaded so far */
    void *data;              /* for option callbacks */
    OptionSurvey survey;
};

/* GLib would convert an option's text from the locale, and fail on UTF-8 under LANG=C. */
#define TEXT_OPTION(name, letter, variable, help, placeholder)                                     \
    {                                                                                              \
        name, letter, 0, G_OPTION_ARG_FILENAME, variable, help, placeholder                        \
    }

#define LIST_OPTION(name, variable, help, placeholder)                                             \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, variable, help, placeholder                       \
    }

/* False if the command is over, with `early_exit`: after --help, or bad usage. Either list of
 * entries may be null. */
bool parse_options(Invocation *invocation, const GOptionEntry *entries, const GOptionEntry *more);

/* Prints "mien: ..." to standard error. Gives EXIT_USAGE. */
ExitCode complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* These read an option's text, and complain if it is bad. The last two pass over null text. */
bool read_amount(const char *option, const char *text, NumberFlags flags, double *value);
bool read_whole(const char *option, const char *text, uint64_t least, uint64_t most,
                uint64_t *value);
bool read_time(const char *option, const char *text, mien_time *time);

/* Compiles a source or opens a blob, and prints its problems. `*loaded` belongs to the invocation.
 */
ExitCode load(Invocation *invocation, const char *path, const Compilation **loaded);

/* Reads an input that is no project, such as a table. Both results belong to the invocation; what
 * is added to `*diagnostics` is for the caller to print. */
ExitCode load_text(Invocation *invocation, const char *path, SourceKind kind, Source **source,
                   Diagnostics **diagnostics);

void print_diagnostics(const Diagnostics *diagnostics);

/* With --json, prints {"ok", "diagnostics"} for everything loaded. Gives `code`. */
ExitCode finish_with_verdict(const Invocation *invocation, ExitCode code);

/* The same two keys, in an object that is open. */
void write_verdict(Json *json, const Invocation *invocation, ExitCode code);

/* Complains, with the nearest id, if the blob has no such thing. */
bool find_in_blob(const mien_blob *blob, mien_kind kind, const char *id, mien_info *info);

/* Whether any file that was loaded is at this path. */
bool is_input(const Invocation *invocation, const char *path);

/* Refuses to write over any file that was loaded, or twice to one. */
ExitCode save(const Invocation *invocation, const Output *outputs, size_t count);

/* Ends a command whose result is a text: to `path`, or if that is null to standard output, where
 * --json wraps it as {"text"}. */
ExitCode deliver(const Invocation *invocation, const char *path, const char *text);

/* Users' text, made safe for a terminal and padded to `width` columns. */
void print_padded(const char *text, int width);
int text_width(const char *text);

ExitCode run_check(Invocation *invocation);
ExitCode run_compile(Invocation *invocation);
ExitCode run_show(Invocation *invocation);
ExitCode run_run(Invocation *invocation);
ExitCode run_test(Invocation *invocation);
ExitCode run_why(Invocation *invocation);
ExitCode run_report(Invocation *invocation);
ExitCode run_profile(Invocation *invocation);
ExitCode run_train(Invocation *invocation);
ExitCode run_new(Invocation *invocation);
ExitCode run_correlate(Invocation *invocation);
ExitCode run_fit(Invocation *invocation);
ExitCode run_export(Invocation *invocation);
ExitCode run_import(Invocation *invocation);
ExitCode run_schema(Invocation *invocation);

#endif
