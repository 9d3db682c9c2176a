/* Writes a play to an SQLite file: see schemas/trace.sql. What has been written can be read at any
 * time, even if the process is killed. */
#ifndef PLAYTEST_TRACE_H
#define PLAYTEST_TRACE_H

#include "playtest/judge.h"

typedef struct Trace Trace;

/* `interval` is the time between samples; zero takes a thousandth of the play, or a second. */
Trace *trace_new(const char *path, mien_time interval, GError **error);
void trace_free(Trace *trace);

Observer trace_observer(Trace *trace);

/* False, with the cause, once anything could not be written. */
bool trace_check(const Trace *trace, GError **error);

/* Adds the expectations, and marks the run as finished. */
bool trace_finish(Trace *trace, Play *play, const Judge *judge, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)

#endif
