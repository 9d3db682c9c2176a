/* A thread that owns a play and its trace, or what was opened from a file. It takes Requests and
 * sends back PlayViews, so that a slow play never blocks the window. */
#ifndef EDITOR_MODEL_PLAY_RUNNER_H
#define EDITOR_MODEL_PLAY_RUNNER_H

#include "editor/model/play/overlay.h"
#include "editor/model/play/plot.h"
#include "editor/model/snapshot.h"
#include "playtest/explain/why.h"
#include "playtest/trace/read/entity_snapshot.h"
#include "playtest/trace/read/event_log.h"

/* When a play's trace grows past this size, its older half is dropped. */
#define MOST_TRACE_BYTES (INT64_C(128) << 20)

typedef enum RequestKind {
    REQUEST_START,   /* start the scenario `text` of `snapshot` with `seed`, paused */
    REQUEST_RELOAD,  /* continue the same scenario with `snapshot` */
    REQUEST_OPEN,    /* open the trace, recording or save at the path `text`, with `texts` */
    REQUEST_REBUILD, /* compile `texts` for the game, and write the blob to `text` if that is set */
    REQUEST_RUN,     /* run if `flag` is set, or else pause */
    REQUEST_SPEED,   /* play `value` seconds in each real second */
    REQUEST_STEP,    /* play one beat, or with `flag` up to the story's next line */
    REQUEST_SEEK,    /* show the moment `time` */
    REQUEST_SHOW,    /* `flag` says whether the page is visible */
    REQUEST_WATCH,   /* watch `entity` */
    REQUEST_COLOUR,  /* colour by the Measure `text`, or by action if that is null */
    REQUEST_SOUNDS,  /* `flag` says whether to show sounds */
    REQUEST_SEARCH,  /* filter the story by `text`, and with `flag` by the watched entity */
    REQUEST_PLOT,    /* plot the trait `text`, or none, for the `names` that plot_read takes */
    REQUEST_SET,     /* set `entity`'s trait `text`, or its tie's to `other`; `flag` ends a drag */
    REQUEST_EMIT,    /* fire the event `text`, by `entity` to `other` */
    REQUEST_ASK, /* ask why `entity` started `text` by `time`; with `flag`, ask for all scores */
    REQUEST_QUIT
} RequestKind;

typedef struct Request {
    RequestKind kind;
    const char *text;
    Snapshot *snapshot;
    uint64_t seed;
    mien_time time;
    int64_t entity;
    int64_t other;
    double value;
    bool flag;
    char **names;
    const char *root; /* of the project, whose files are `texts`: see document_snapshot */
    GHashTable *texts;
} Request;

/* In RUN_GAME, a recording is being followed. */
typedef enum RunMode { RUN_NOTHING, RUN_PLAY, RUN_TRACE, RUN_GAME, RUN_SAVE } RunMode;

typedef struct RunState {
    RunMode mode;
    bool is_running;
    mien_time time; /* the moment that is shown */
    Span span;      /* the times that can be shown */
    mien_time length;
    uint64_t revision;   /* of the document that is being played */
    bool is_own_content; /* a game's blob is one that the project compiled to */
    uint64_t requests_done;
} RunState;

/* What the window shows of a play. In an update from the runner, the parts that have not changed
 * are null, and the receiver may take ownership of the others. */
typedef struct PlayView {
    RunState state;
    bool is_fresh; /* another play or trace has begun */
    TraceMetadata *metadata;
    WorldSnapshot *world_snapshot;
    Overlay *overlay; /* comes with the world snapshot */
    Plot *plot;
    EntitySnapshot *entity_snapshot;
    EventLog *event_log;
    Answer *answer;
    char *unanswered; /* why there is no answer */
    char *refusal;    /* why a request did nothing */
    char *game_path;  /* of the recording or save, which comes with a fresh view */
    char *halt;       /* why the play or trace can go no further */
} PlayView;

void play_view_clear(PlayView *view);

typedef struct Runner Runner;

/* `receive` is called from the main loop. */
Runner *runner_new(const char *library, void (*receive)(void *data, PlayView *view), void *data);
void runner_free(Runner *runner);

/* The request is copied. */
void runner_send(Runner *runner, const Request *request);

#endif
