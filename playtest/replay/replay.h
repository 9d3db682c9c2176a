/* A replay makes a game's recorded calls again. Observers watch it as they would a play of a
 * scenario, so a recording gives the same stories and traces. */
#ifndef PLAYTEST_REPLAY_REPLAY_H
#define PLAYTEST_REPLAY_REPLAY_H

#include "playtest/replay/recording.h"
#include "playtest/sim/play.h"

typedef struct Replay Replay;

typedef struct ReplayOptions {
    const Observer *observers;
    uint32_t observer_count;
    /* Content to play in place of the recorded blobs, to see what would have happened; or null. */
    const Compilation *replacement;
    /* Gives the compilation of the blob that has this checksum, or null. With that, sentences and
     * explanations have the source's stories and lines. It may itself be null. */
    const Compilation *(*find_source)(void *data, uint64_t checksum);
    void *data;
} ReplayOptions;

/* The first moment at which a replay was not as the game had been. */
typedef struct Divergence {
    mien_time time;
    uint64_t check;       /* how many of the recording's checks had passed */
    const char *cause;    /* the likeliest, unless the content was replaced */
    GPtrArray *decisions; /* a sentence for each that the replay made since the last of those */
} Divergence;

typedef struct ReplayProgress {
    mien_time start;
    uint64_t calls;
    uint64_t checks;
    uint32_t gaps;
    bool is_at_end;               /* of what the file has so far */
    const Divergence *divergence; /* or null */
} ReplayProgress;

/* It takes over the recording. Any compilation must outlive the replay. Nothing happens until the
 * first replay_advance. */
Replay *replay_new(Recording *recording, const ReplayOptions *options);

/* A replay of nothing: a world as a save has it, in the content `options->replacement`. The save
 * may be of one entity, and may lie inside a file of the game's own. */
Replay *replay_open_save(const char *path, const ReplayOptions *options, GError **error);

/* Whether there is anything in a file that starts as a save does. */
bool file_holds_save(const char *path);

void replay_free(Replay *replay);

/* Plays until a step ends at or after `until`, or the file has no more. After an error, all that
 * came before the fault has been played, and the replay can go no further. */
bool replay_advance(Replay *replay, mien_time until, GError **error);

/* Tells the observers that the play is over. */
void replay_finish(Replay *replay);

/* Null until the recording's first chunk has been read. Its entities move as more arrive. Its clock
 * is the game's, but runs on when the game loads an earlier save. */
Play *replay_play(const Replay *replay);

const Recording *replay_recording(const Replay *replay);
const ReplayProgress *replay_progress(const Replay *replay);

/* For a replay of other content that has diverged: plays the recording as it was up to that moment,
 * and gives the first decision that differs. Either is null if that side made none. Free both. */
void replay_contrast(const Replay *replay, char **recorded, char **replayed);

/* The checksum by which a recording knows a compilation's blob. */
static inline uint64_t blob_checksum(const Compilation *compilation)
{
    return ((const mien_header *)compilation->blob)->checksum;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

#endif
