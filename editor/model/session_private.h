/* The session's state, shared by the session*.c files. */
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
    bool must_compile; /* a file outside the document has changed */
    bool working;      /* guards against running the queue from inside itself */
    GQueue jobs;

    Address selected[SLOT_COUNT]; /* each of these owns its id */
    Address pending[SLOT_COUNT];  /* to be selected once the next compilation arrives */
    /* Counts the user's selections, so that a queued change cannot override a later one. */
    guint picks[SLOT_COUNT];
    char *renamed; /* the old id, if the last change was a rename */
    Draft *draft;
    char *dragged;
    double drag_start;
    double drag_value;

    Snapshot *preview;
    Change wanted_preview;
    GStringChunk *preview_strings; /* null unless `wanted_preview` is waiting to be compiled */
    bool is_previewing;            /* a preview is being compiled */
    bool preview_is_stale;         /* its result is to be discarded */
    Scores *scores;                /* worked out on first use */
    char *target;
    GHashTable *supposed;

    GHashTable *monitors; /* maps a folder to its GFileMonitor */
    GHashTable *seen; /* maps a path to the checksum of the last version on disk that was handled */
    GHashTable *undecided; /* the paths of conflicts that await an answer */
    guint disk_timer;
};

/* Journals the document and emits "state". Call it after any change to the text. */
void session_edited(MienSession *session);

/* Runs the jobs that can run, and starts a compilation if the last is out of date. */
void session_work(MienSession *session);

/* Arranges to select what a change made or renamed once it is compiled, unless the user has
 * selected something else since `picks` was copied. */
void session_select_when_compiled(MienSession *session, const Change *change, Address subject,
                                  const guint *picks);

/* Makes the pending selections without emitting a signal. Returns whether there were any. */
bool session_take_pending_selections(MienSession *session);

/* Compiles `texts` on a worker thread, taking ownership of them. The task's result is a
 * Snapshot. */
void session_compile(MienSession *session, GHashTable *texts, GAsyncReadyCallback done);

/* Copies the change's texts into `strings`. */
void change_keep(Change *change, GStringChunk *strings);

/* session_preview.c */
void session_start_preview(MienSession *session); /* if one is waiting and can start */
void session_drop_preview(MienSession *session);
void session_rescore(MienSession *session);

void session_rebuild_draft(MienSession *session);
void session_watch_files(MienSession *session);

#endif
