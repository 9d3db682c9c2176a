/* A thread that owns a play and its trace, or a trace from a file. It is sent Requests, and sends
 * back what there is to see. Nothing that it does can hold up the window. */
#ifndef EDITOR_MODEL_PLAY_RUNNER_H
#define EDITOR_MODEL_PLAY_RUNNER_H

#include "editor/model/snapshot.h"
#include "playtest/explain/why.h"
#include "playtest/trace/read/entity_snapshot.h"
#include "playtest/trace/read/event_log.h"

/* The most disk that a play's trace takes before its older half is dropped. */
#define MOST_TRACE_BYTES (INT64_C(128) << 20)

typedef enum RequestKind {
    REQUEST_START,  /* the scenario `text` of `snapshot`, with `seed`, paused */
    REQUEST_RELOAD, /* the same scenario, of `snapshot` */
    REQUEST_OPEN,   /* the trace at the path `text` */
    REQUEST_RUN,    /* or without `flag`, pause */
    REQUEST_SPEED,  /* `value` seconds to the second */
    REQUEST_STEP,   /* one beat; or with `flag`, up to the next line of the story */
    REQUEST_SEEK,   /* show `time` */
    REQUEST_SHOW,   /* `flag` says whether anyone is looking */
    REQUEST_WATCH,  /* `entity` */
    REQUEST_COLOUR, /* by the Measure `text`, or with null by action */
    REQUEST_SOUNDS, /* `flag` says whether they are wanted */
    REQUEST_SEARCH, /* the story for `text`; with `flag`, only the watched one's */
    REQUEST_SET,    /* the trait `text` of `entity`, or of its tie to `other`; `flag` ends a drag */
    REQUEST_EMIT,   /* the event `text`, by `entity` to `other` */
    REQUEST_ASK,    /* why `entity` started `text` by `time`; with `flag`, how all scored then */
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
} Request;

typedef enum RunMode { RUN_NOTHING, RUN_PLAY, RUN_TRACE } RunMode;

typedef struct RunState {
    RunMode mode;
    bool is_running;
    mien_time time; /* that is shown */
    Span span;      /* that can be shown */
    mien_time length;
    uint64_t revision; /* of the document that is being played */
    uint64_t requests_done;
} RunState;

/* Whatever is new since the last. Any pointer may be null, and the receiver may take any. */
typedef struct PlayView {
    RunState state;
    bool is_fresh; /* another play or trace has begun */
    TraceMetadata *metadata;
    WorldSnapshot *world_snapshot;
    EntitySnapshot *entity_snapshot;
    EventLog *event_log;
    Answer *answer;
    char *unanswered; /* why there is no answer */
    char *refusal;    /* why a request did nothing */
    char *halt;       /* why the play or trace can go no further */
} PlayView;

void play_view_clear(PlayView *view);

typedef struct Runner Runner;

/* `receive` is called from the main loop. */
Runner *runner_new(void (*receive)(void *data, PlayView *view), void *data);
void runner_free(Runner *runner);

/* The request is copied. */
void runner_send(Runner *runner, const Request *request);

#endif
