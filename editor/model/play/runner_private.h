#ifndef EDITOR_MODEL_PLAY_RUNNER_PRIVATE_H
#define EDITOR_MODEL_PLAY_RUNNER_PRIVATE_H

#include "editor/model/play/runner.h"
#include "playtest/trace/write/writer.h"

/* All of this belongs to the runner's thread. */
typedef struct Stage {
    RunState state;
    Outlook news; /* not yet sent */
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
} Stage;

/* runner_stage.c */

void stage_obey(Stage *stage, const Request *request);

/* Moves the time shown toward `until`, playing if that is past what has been played. It gives up
 * at `deadline`, on the monotonic clock. */
void stage_advance(Stage *stage, mien_time until, gint64 deadline);

/* Adds the map to the news, and with `in_full` the watched one and the story. */
void stage_look(Stage *stage, bool in_full);

void stage_clear(Stage *stage);

/* runner_hands.c */

void stage_set(Stage *stage, const Request *request);
void stage_emit(Stage *stage, const Request *request);
void stage_ask(Stage *stage, const Request *request);

static inline Database *stage_database(const Stage *stage)
{
    return stage->trace ? trace_writer_database(stage->trace) : stage->file;
}

static inline bool stage_is_live(const Stage *stage)
{
    return stage->play && !stage->is_halted && stage->state.time >= stage->play->now;
}

/* Null if there is no play, or no such figure in it. */
const PlayEntity *stage_entity(const Stage *stage, int64_t number);

/* Takes the text. */
static inline void replace_text(char **kept, char *text)
{
    g_free(*kept);
    *kept = text;
}

#endif
