/* Who and what is in a trace. It never changes once read, so threads may share it. */
#ifndef PLAYTEST_TRACE_READ_METADATA_H
#define PLAYTEST_TRACE_READ_METADATA_H

#include "playtest/trace/database.h"

typedef struct TraceEntity {
    int64_t number;
    const char *id;
    const char *name;
    bool is_thing;
    bool is_controlled;
} TraceEntity;

/* A choice or a trait of characters, by which they can be told apart. */
typedef struct Measure {
    const char *id;
    bool is_choice;
    bool is_targeted;
    double min; /* these four are a trait's; an unbounded one has min above max */
    double max;
    const char *low;
    const char *high;
} Measure;

typedef struct TracePlace {
    const char *name;
    Point middle;
    double radius;
} TracePlace;

typedef struct TraceMetadata {
    const char *scenario;
    const char *seed;
    mien_time reached;
    bool is_finished;
    double sight;
    double field_of_view;

    GPtrArray *entities; /* in order of number */
    GPtrArray *measures; /* choices first */
    GPtrArray *places;   /* of Ground */
    GPtrArray *events;   /* their ids, and then those of the actions */
    GHashTable *phrases; /* by an action's id */
    Pool *pool;
} TraceMetadata;

/* Null, with a TRACE_ERROR, if the trace is damaged or holds no play. */
TraceMetadata *metadata_read(Database *trace, GError **error);
TraceMetadata *metadata_ref(TraceMetadata *metadata);
void metadata_unref(TraceMetadata *metadata);

/* Each gives null if there is none. `id` may be null. */
const TraceEntity *metadata_entity(const TraceMetadata *metadata, int64_t number);
const Measure *metadata_measure(const TraceMetadata *metadata, const char *id);
const char *metadata_name(const TraceMetadata *metadata, int64_t number);

/* A few words on an action under way, such as "off to shout at Ann". `stage` is a notice's kind. */
const char *metadata_caption(const TraceMetadata *metadata, Pool *pool, const char *action,
                             int64_t target, uint32_t stage);

/* As column_copy, but never null. */
const char *column_label(Pool *pool, sqlite3_stmt *row, int column);

/* An entity's number, or NOBODY_NUMBER for NULL. */
int64_t column_entity(sqlite3_stmt *row, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceMetadata, metadata_unref)

#endif
