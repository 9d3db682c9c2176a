/* Parses a command's options, and reads their values. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"
#include "compiler/source/number.h"

/* Text options are declared as file names, because GLib would otherwise convert them from the
 * locale and reject UTF-8 under LANG=C. */
#define TEXT_OPTION(name, letter, variable, help, placeholder)                                     \
    {                                                                                              \
        name, letter, 0, G_OPTION_ARG_FILENAME, variable, help, placeholder                        \
    }

#define LIST_OPTION(name, variable, help, placeholder)                                             \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, variable, help, placeholder                       \
    }

#define TRANSLATION_OPTION(invocation)                                                             \
    TEXT_OPTION("translation", 0, &(invocation)->translation, "Take all text from this file", "PO")

#define STRICT_OPTION(variable)                                                                    \
    {                                                                                              \
        "strict", 0, 0, G_OPTION_ARG_NONE, variable, "Fail on warnings too", NULL                  \
    }

/* Every command that has an option to write a file takes this too. */
#define FORCE_OPTION(invocation)                                                                   \
    {                                                                                              \
        "force", 0, 0, G_OPTION_ARG_NONE, &(invocation)->force,                                    \
            "Let an output replace a file of another kind", NULL                                   \
    }

/* Adds --json and --help to the two lists of entries, either of which may be null. Returns false if
 * the command is over, as after --help or bad usage; it should then return `early_exit`. */
bool parse_options(Invocation *invocation, const GOptionEntry *entries, const GOptionEntry *more);

/* These read an option's text, and complain if it is bad. The last two accept null text, and then
 * leave the default in place. */
bool read_number(const char *option, const char *text, NumberFlags flags, double *value);
bool read_integer(const char *option, const char *text, uint64_t least, uint64_t most,
                  uint64_t *value);
bool read_time(const char *option, const char *text, mien_time *time);

/* Looks up an id. If the blob does not have it, complains and suggests the nearest. */
bool find_in_blob(const mien_blob *blob, mien_kind kind, const char *id, mien_info *info);

/* The parts of [CHARACTER:]TRAIT=VALUE, as --set and --add take it. */
typedef struct Assignment {
    const char *character; /* null if none is named */
    const char *trait;
    const char *value;
} Assignment;

/* Cuts up `text` in place. Returns false, and leaves it alone, if it has no '='. */
bool split_assignment(char *text, Assignment *assignment);

/* Reads the value of a --set: a number, or for a leaf with named values, one of those. */
bool read_trait_value(const mien_blob *blob, const mien_info *trait, const char *text,
                      double *value);

/* Complains if the trait is a formula. */
bool check_writable(const mien_info *trait);

#endif
