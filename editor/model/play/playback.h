#ifndef EDITOR_MODEL_PLAY_PLAYBACK_H
#define EDITOR_MODEL_PLAY_PLAYBACK_H

#include "editor/model/play/runner.h"
#include "playtest/trace/write/writer.h"

/* All of this belongs to the runner's thread. */
typedef struct Playback {
    RunState state;
    PlayView update; /* not yet sent */
    double speed;

    Snapshot *snapshot; /* these four are a play's */
    Play *play;
    TraceWriter *trace;
    ExpectationChecker
        *checker;   /* null once it has given its verdicts, or the content has changed */
    Database *file; /* a trace that was opened */
    TraceMetadata *metadata;
    bool is_halted;
    double drag_start; /* NaN unless a trait is being dragged */

    bool is_shown;
    int64_t watched;
    char *measure;
    bool wants_sounds;
    char *search;
    bool follows_watched;
} Playback;

/* runner_stage.c */

void playback_handle(Playback *playback, const Request *request);

/* Moves the time shown toward `until`, playing if that is past what has been played. It gives up
 * at `deadline`, on the monotonic clock. */
void playback_advance(Playback *playback, mien_time until, gint64 deadline);

/* Adds the map to the news, and with `with_details` the watched one and the story. */
void playback_capture(Playback *playback, bool with_details);

void playback_clear(Playback *playback);

/* runner_hands.c */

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

/* Null if there is no play, or no such figure in it. */
const PlayEntity *playback_entity(const Playback *playback, int64_t number);

/* Takes the text. */
static inline void replace_text(char **kept, char *text)
{
    g_free(*kept);
    *kept = text;
}

#endif
