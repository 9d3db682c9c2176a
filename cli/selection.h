/* The options that say which characters a command looks at, and in what state. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/command.h"
#include "playtest/replay/replay.h"
#include "playtest/sim/preview.h"

typedef struct Selection {
    char *character;
    char *population;
    char *count;
    char *seed;
    char *after;
    char *target; /* this and the next are set by the command's own options, if it has them */
    char *save;
    Replay *saved;
    char **traits;
    GPtrArray *written_changes; /* each --set or --add, followed by its text */
    GArray *changes;            /* of PreviewChange */
    uint32_t default_count;
    const Compilation *compilation;
    Preview preview;
} Selection;

/* Parses these options and the command's own `entries`, loads FILE and fills in the preview.
 * Returns false if the command is over; it should then return `early_exit`. */
bool selection_begin(Selection *selection, Invocation *invocation, const GOptionEntry *entries);

/* Returns the traits that the patterns name, in that order. Each pattern is a trait, a model, or a
 * glob with `*`. If `patterns` is null, returns all traits sorted by id. Complains and returns null
 * if a pattern matches nothing. */
GArray *select_traits(const mien_blob *blob, char *const *patterns);

/* Complains if a preview could not be run. */
ExitCode check_preview_status(mien_status status);

/* Runs the preview, and complains if that fails. */
ExitCode selection_each(const Selection *selection, SubjectVisitor visit, void *data);

void selection_clear(Selection *selection);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)

#endif
