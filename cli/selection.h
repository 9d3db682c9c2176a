/* The options that say whom a command looks at, and in what state. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/command.h"
#include "playtest/sim/preview.h"

typedef struct Selection {
    char *character;
    char *population;
    char *count;
    char *seed;
    char *after;
    char *target; /* a command that takes one has its own option for it */
    char **traits;
    GPtrArray *written_changes;
    GArray *changes;
    uint32_t default_count;
    const Compilation *compilation;
    Preview preview;
} Selection;

/* Parses the options, with the command's own `entries`, loads FILE and fills in the preview. False
 * if the command is over, with `early_exit`. */
bool selection_begin(Selection *selection, Invocation *invocation, const GOptionEntry *entries);

/* The traits that the patterns name, in the order named: each a trait, a model, or a pattern with
 * `*`. All the traits, by id, if `patterns` is null. Null, after complaining, if one matches none.
 */
GArray *select_traits(const mien_blob *blob, char *const *patterns);

/* Complains if a preview could not be run. */
ExitCode preview_verdict(mien_status status);

/* Runs the preview, and complains if it cannot be. */
ExitCode selection_each(const Selection *selection, SubjectVisitor visit, void *data);

void selection_clear(Selection *selection);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)

#endif
