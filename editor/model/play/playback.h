/* The state of the runner's thread, and what it does with each request. */
#ifndef EDITOR_MODEL_PLAY_PLAYBACK_H
#define EDITOR_MODEL_PLAY_PLAYBACK_H

#include "editor/model/play/runner.h"
#include "playtest/trace/write/writer.h"

typedef struct GameLink GameLink;

/* Only the runner's thread touches this. */
typedef struct Playback {
    RunState state;
    PlayView update; /* what has not yet been sent to the window */
    double speed;
    const char *library;

    Snapshot *snapshot; /* this and the next three are set only for a play */
    Play *play;
    TraceWriter *trace;
    ExpectationChecker
        *checker;   /* null once it has given its verdicts, or the content has changed */
    Database *file; /* a trace that was opened */
    GameLink *game; /* a recording or a save. It owns `play`, and there is a `trace` too. */
    TraceMetadata *metadata;
    bool is_halted;
    double drag_start; /* NaN unless a trait is being dragged */

    bool is_shown;
    int64_t watched;
    char *measure;
    bool wants_sounds;
    char *search;
    bool follows_watched;
    char *plotted; /* a trait, or null */
    char **plot_names;
} Playback;

/* playback.c */

void playback_handle(Playback *playback, const Request *request);

/* Moves the time shown toward `until`, simulating whatever has not been played yet. It stops early
 * at `deadline`, a time on the monotonic clock. */
void playback_advance(Playback *playback, mien_time until, gint64 deadline);

/* Adds the world snapshot to the update. `with_details` adds the watched entity and the story
 * too. */
void playback_capture(Playback *playback, bool with_details);

void playback_clear(Playback *playback);

/* Frees whatever was being played or shown. */
void playback_close(Playback *playback);

/* Stops playback for good if there is an error, and frees the error. */
void playback_halt_on(Playback *playback, GError *error);

/* Takes ownership of the metadata. Null is ignored. */
void playback_take_metadata(Playback *playback, TraceMetadata *metadata);

/* playback_game.c */

void playback_open_game(Playback *playback, const Request *request, bool is_save);
void playback_rebuild(Playback *playback, const Request *request);
void game_link_free(GameLink *game);

/* Takes the place of playback_advance. It replays what the game has added to its recording. */
void playback_follow(Playback *playback, mien_time until, gint64 deadline);

/* playback_commands.c */

void playback_set_trait(Playback *playback, const Request *request);
void playback_emit(Playback *playback, const Request *request);
void playback_ask(Playback *playback, const Request *request);

static inline Database *playback_database(const Playback *playback)
{
    return playback->trace ? trace_writer_database(playback->trace) : playback->file;
}

static inline bool playback_is_live(const Playback *playback)
{
    return playback->play && !playback->is_halted && playback->state.time >= playback->play->now;
}

/* Returns null if there is no play, or it has no such entity. */
const PlayEntity *playback_entity(const Playback *playback, int64_t number);

/* Frees the old text, and takes ownership of the new. */
static inline void replace_text(char **kept, char *text)
{
    g_free(*kept);
    *kept = text;
}

#endif
