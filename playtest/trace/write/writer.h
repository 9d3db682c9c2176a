/* Writes a play to an SQLite file: see schemas/trace.sql. What has been written can be read at any
 * time, even if the process is killed. */
#ifndef PLAYTEST_TRACE_WRITE_WRITER_H
#define PLAYTEST_TRACE_WRITE_WRITER_H

#include "playtest/sim/expectations.h"
#include "playtest/sim/intervene.h"
#include "playtest/trace/pack/packer.h"

typedef struct TraceWriter TraceWriter;

/* `interval` is the time between samples. Zero picks a thousandth of the play, at least a second,
 * and records a large crowd in less detail. With `force`, it replaces a file that is not a trace.
 */
TraceWriter *trace_writer_new(const char *path, bool force, mien_time interval, GError **error);

/* Makes a writer that leaves no file behind. Whenever its trace grows past `most_bytes`, the older
 * half is dropped. */
TraceWriter *trace_writer_new_scratch(int64_t most_bytes, GError **error);
void trace_writer_free(TraceWriter *writer);

/* A trace in a file is packed once its scores, samples and positions pass MOST_PLAIN_ROWS. This
 * gives another number, or NEVER_PACK. Call it before the play begins. */
void trace_writer_pack_after(TraceWriter *writer, int64_t rows);

/* Give this to a play, for it to be recorded. */
Observer trace_writer_observer(TraceWriter *writer);

/* Returns false, with the cause, once anything has failed to be written. */
bool trace_writer_check(const TraceWriter *writer, GError **error);

/* Adds the expectations, and marks the run as finished. With none, `checker` may be null. */
bool trace_writer_finish(TraceWriter *writer, Play *play, const ExpectationChecker *checker,
                         GError **error);

/* ---- For a live view. The play must have begun. ---------------------------------------------- */

/* The trace may be read between two advances of the play. It covers the time from
 * trace_writer_start_time to the play's `now`. */
Database *trace_writer_database(const TraceWriter *writer);
mien_time trace_writer_start_time(const TraceWriter *writer);

/* Samples an entity, or with null the world, without waiting for the next sample. */
void trace_write_sample(TraceWriter *writer, Play *play, const PlayEntity *entity);
/* Records the scores of all that an entity could do now, although it is not starting anything. */
void trace_write_scores(TraceWriter *writer, Play *play, const PlayEntity *entity);

/* These record what the user did to the play, for the story and for `why`. */
void trace_write_remark(TraceWriter *writer, Play *play, const char *text);
void trace_write_change(TraceWriter *writer, Play *play, TraitOwner owner, const char *trait,
                        double from, double to);

/* Adds the expectations, and leaves the trace open. */
void trace_write_verdicts(TraceWriter *writer, Play *play, const ExpectationChecker *checker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceWriter, trace_writer_free)

#endif
