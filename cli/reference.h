/* The manual page and the shells' completions, written from the commands' own tables. */
#ifndef CLI_REFERENCE_H
#define CLI_REFERENCE_H

#include "cli/command.h"

typedef struct OptionNote {
    char *name;
    char letter;       /* or zero */
    char *placeholder; /* null if it takes no value */
    char *help;
} OptionNote;

typedef struct CommandNote {
    const Command *command;
    GPtrArray *options; /* of OptionNote */
} CommandNote;

/* `format` is what followed --generate, and may be null. */
ExitCode print_reference(const char *format, const Command *commands, size_t count);

/* Each takes a list of CommandNote. */
void print_manual_page(const GPtrArray *notes);
void print_bash_completion(const GPtrArray *notes);
void print_zsh_completion(const GPtrArray *notes);
void print_fish_completion(const GPtrArray *notes);

#endif
