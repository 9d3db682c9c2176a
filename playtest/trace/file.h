/* Claims the place where a trace is to be written. A trace is written in place so that it can be
 * read as it grows, so the one before it is set aside until the new one is safe. */
#ifndef PLAYTEST_TRACE_FILE_H
#define PLAYTEST_TRACE_FILE_H

#include <glib.h>
#include <stdbool.h>

typedef struct TraceFile TraceFile;

/* Fails as write_outputs would, or if another process is writing a trace there. */
TraceFile *trace_file_claim(const char *path, bool force, GError **error);

/* Gives the empty file that SQLite should open. Null for a place that it cannot write to, such as a
 * pipe; the whole trace must then be given to trace_file_fill. */
const char *trace_file_path(const TraceFile *file);
bool trace_file_fill(const TraceFile *file, const void *data, size_t size, GError **error);

/* Call this once SQLite has closed the file. Unless `keep` is set, it puts back what was there. */
void trace_file_release(TraceFile *file, bool keep);

#endif
