/* A command of `mien`, and the state of one run of it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "compiler/driver.h"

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

/* Lets --generate list a command's options without running it. If `visit` is set, parse_options
 * passes it each list of entries and then ends the command. */
typedef struct OptionVisitor {
    void (*visit)(const GOptionEntry *entries, void *data);
    void *data;
} OptionVisitor;

struct Invocation {
    const Command *command;
    char **arguments; /* Starts at the command's name. Parsing removes the options. */
    char *library;
    gboolean json;
    gboolean force; /* outputs may replace files of other kinds */
    bool for_playtest;
    char **without;
    char *translation;
    /* This and `training` are passed on in CompileOptions, and are not owned. */
    GHashTable *unsaved;
    const char *training;
    /* What the command returns when parse_options has ended it. */
    ExitCode early_exit;
    GPtrArray *compilations; /* every file loaded so far */
    void *data;              /* passed to option callbacks */
    OptionVisitor visitor;
};

#endif
