/* The part of a trace's story that lies around one moment. */
#ifndef PLAYTEST_TRACE_READ_EVENT_LOG_H
#define PLAYTEST_TRACE_READ_EVENT_LOG_H

#include "playtest/trace/read/metadata.h"

enum { LINES_BEFORE = 1000, LINES_AFTER = 500 };

typedef struct StoryLine {
    int64_t number; /* of its notice */
    mien_time time;
    int64_t entity; /* or NOBODY_NUMBER */
    const char *text;
    const char *action; /* what the entity decided on, or null if no decision is behind it */
    bool was_refused;
} StoryLine;

typedef struct EventLog {
    GPtrArray *lines;
    GPtrArray *verdicts; /* of Verdict; empty until the play has ended */
    Pool *pool;
} EventLog;

/* Reads up to LINES_BEFORE lines before `time` and LINES_AFTER after it. It keeps those that
 * contain `search`, unless that is null, and that involve `entity`, unless that is
 * NOBODY_NUMBER. */
EventLog *event_log_read(Database *trace, mien_time time, const char *search, int64_t entity);
void event_log_free(EventLog *event_log);

/* Returns the time of the first such line after `time`, or zero if there is none. */
mien_time event_log_next(Database *trace, mien_time time, const char *search, int64_t entity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EventLog, event_log_free)

#endif
