/* Writes a play to an SQLite file: see schemas/trace.sql. What has been written can be read at any
 * time, even if the process is killed. */
#ifndef PLAYTEST_TRACE_WRITE_WRITER_H
#define PLAYTEST_TRACE_WRITE_WRITER_H

#include "playtest/sim/expectations.h"
#include "playtest/sim/reload.h"
#include "playtest/trace/database.h"

typedef struct TraceWriter TraceWriter;

/* `interval` is the time between samples; zero takes a thousandth of the play, or a second, and
 * keeps a crowd in brief. */
TraceWriter *trace_writer_new(const char *path, mien_time interval, GError **error);

/* One that leaves no file behind. Whenever it passes `most_bytes` it drops its older half. */
TraceWriter *trace_writer_new_scratch(int64_t most_bytes, GError **error);
void trace_writer_free(TraceWriter *trace);

Observer trace_writer_observer(TraceWriter *trace);

/* False, with the cause, once anything could not be written. */
bool trace_writer_check(const TraceWriter *trace, GError **error);

/* Adds the expectations, and marks the run as finished. */
bool trace_writer_finish(TraceWriter *trace, Play *play, const ExpectationChecker *checker,
                         GError **error);

/* ---- For one who watches: all of these need the play to have begun --------------------------- */

/* It may be read between two advances of the play, from `trace_writer_start_time` up to the play's
 * now. */
Database *trace_writer_database(const TraceWriter *trace);
mien_time trace_writer_start_time(const TraceWriter *trace);

/* Out of turn: samples a figure, or with null the world; and scores all that a figure could do. */
void trace_write_sample(TraceWriter *trace, Play *play, const PlayEntity *entity);
void trace_write_scores(TraceWriter *trace, Play *play, const PlayEntity *entity);

/* What the watcher did, for the story and for `why`. */
void trace_write_remark(TraceWriter *trace, Play *play, const char *text);
void trace_write_change(TraceWriter *trace, Play *play, TraitOwner owner, const char *trait,
                        double from, double to);

/* Adds the expectations, and leaves the trace open. */
void trace_write_verdicts(TraceWriter *trace, Play *play, const ExpectationChecker *checker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceWriter, trace_writer_free)

#endif
