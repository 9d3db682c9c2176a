#ifndef EDITOR_MODEL_SESSION_PRIVATE_H
#define EDITOR_MODEL_SESSION_PRIVATE_H

#include "editor/model/session.h"

struct _MienSession { /* NOLINT(bugprone-reserved-identifier,cert-dcl*): GObject's own naming */
    GObject parent_instance;
    char *library;
    Document *document;
    Journal *journal;       /* null once closed */
    Project *empty_project; /* stands in until the first compilation */
    Snapshot *latest;
    Snapshot *good;
    bool compiling;
    bool must_compile; /* something outside the document has changed */
    bool working;      /* the queue is being run, or a signal sent that may add to it */
    GQueue jobs;

    Address selected[SLOT_COUNT]; /* each of these owns its id */
    Address pending[SLOT_COUNT];  /* to be selected once it has been compiled */
    guint picks[SLOT_COUNT];      /* how often the user has chosen; a change older than that selects
                                     nothing */
    char *renamed;                /* the old id, if the last change was a rename */
    Draft *draft;
    char *dragged;
    double drag_start;
    double drag_value;

    Snapshot *preview;
    Change wanted_preview;
    GStringChunk *preview_strings; /* null unless `wanted_preview` is waiting its turn */
    bool is_previewing;            /* one is being compiled */
    bool preview_is_stale;         /* and was given up meanwhile */
    Scores *scores;                /* worked out when first asked for */
    char *target;
    GHashTable *supposed;

    GHashTable *monitors; /* by path */
    GHashTable *seen; /* a path, to the checksum of the change on disk that was last dealt with */
    GHashTable *undecided; /* the paths of conflicts that await an answer */
    guint disk_timer;
};

/* After the document's text has changed. */
void session_edited(MienSession *session);

/* Compiles if need be, or else does what is waiting. */
void session_work(MienSession *session);

/* Selects what a change made or renamed once it is compiled, unless the user has picked something
 * else since `picks`. */
void session_select_when_compiled(MienSession *session, const Change *change, Address subject,
                                  const guint *picks);

/* Tells nobody. Gives whether anything had arrived. */
bool session_take_pending_selections(MienSession *session);

/* Compiles the texts, which it takes, on a worker. The task's result is a Snapshot. */
void session_compile(MienSession *session, GHashTable *texts, GAsyncReadyCallback done);

/* Makes the change's texts last as long as `strings`. */
void change_keep(Change *change, GStringChunk *strings);

/* session_preview.c */
void session_start_preview(MienSession *session); /* if one is waiting, and can start */
void session_drop_preview(MienSession *session);
void session_rescore(MienSession *session);

void session_rebuild_draft(MienSession *session);
void session_watch_files(MienSession *session);

#endif
