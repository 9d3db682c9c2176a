/* Writes the manual page and the shells' completions from the commands' own tables. */
#ifndef CLI_REFERENCE_REFERENCE_H
#define CLI_REFERENCE_REFERENCE_H

#include "cli/print.h"

typedef struct OptionDoc {
    char *name;
    char letter;       /* or zero */
    char *placeholder; /* null if it takes no value */
    char *help;
} OptionDoc;

typedef struct CommandDoc {
    const Command *command;
    GPtrArray *options; /* of OptionDoc */
} CommandDoc;

/* `format` is what followed --generate, and may be null. */
ExitCode print_reference(const char *format, const Command *commands, size_t count);

/* Each of these takes a list of CommandDoc. */
void print_manual_page(const GPtrArray *docs);
void print_bash_completion(const GPtrArray *docs);
void print_zsh_completion(const GPtrArray *docs);
void print_fish_completion(const GPtrArray *docs);

#endif
