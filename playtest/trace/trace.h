/* Writes a play to an SQLite file: see schemas/trace.sql. What has been written can be read at any
 * time, even if the process is killed. */
#ifndef PLAYTEST_TRACE_TRACE_H
#define PLAYTEST_TRACE_TRACE_H

#include "playtest/sim/judge.h"
#include "playtest/sim/reload.h"
#include "playtest/trace/database.h"

typedef struct Trace Trace;

/* `interval` is the time between samples; zero takes a thousandth of the play, or a second, and
 * keeps a crowd in brief. */
Trace *trace_new(const char *path, mien_time interval, GError **error);

/* One that leaves no file behind. Whenever it passes `most_bytes` it drops its older half. */
Trace *trace_new_scratch(int64_t most_bytes, GError **error);
void trace_free(Trace *trace);

Observer trace_observer(Trace *trace);

/* False, with the cause, once anything could not be written. */
bool trace_check(const Trace *trace, GError **error);

/* Adds the expectations, and marks the run as finished. */
bool trace_finish(Trace *trace, Play *play, const Judge *judge, GError **error);

/* ---- For one who watches: all of these need the play to have begun --------------------------- */

/* It may be read between two advances of the play, from `trace_beginning` up to the play's now. */
Database *trace_database(const Trace *trace);
mien_time trace_beginning(const Trace *trace);

/* Out of turn: samples a figure, or with null the world; and scores all that a figure could do. */
void trace_catch_up(Trace *trace, Play *play, const Figure *figure);
void trace_look(Trace *trace, Play *play, const Figure *figure);

/* What the watcher did, for the story and for `why`. */
void trace_remark(Trace *trace, Play *play, const char *text);
void trace_change(Trace *trace, Play *play, Owner owner, const char *trait, double from, double to);

/* Adds the expectations, and leaves the trace open. */
void trace_verdicts(Trace *trace, Play *play, const Judge *judge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)

#endif
